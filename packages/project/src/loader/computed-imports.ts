import { build, type BuildFailure, type Loader } from "esbuild";

const KEYWORD = "import";
/** As long as the keyword, so that no column moves. */
const STAND_IN = "__silo";
const MAY_HOLD_ONE = /\bimport\s*\((?!\s*["'][^"']*["']\s*[,)])/;

/** Where esbuild's parser finds an `import()` that it cannot follow. Columns are in bytes. */
async function locate(
  contents: string,
  loader: Loader,
): Promise<{ line: number; column: number }[]> {
  const id = "unsupported-dynamic-import";
  const outcome = await build({
    stdin: { contents, loader },
    bundle: true,
    write: false,
    format: "esm",
    external: ["*"],
    logLevel: "silent",
    logOverride: { [id]: "warning" },
    // It fails on a pattern, having no folder to search. Real errors come from the real build.
  }).catch((failure: unknown) => failure as Partial<BuildFailure>);
  return outcome.warnings?.flatMap((note) => (note.id === id && note.location) || []) ?? [];
}

/** Makes `import(variable)` start from its own file, where it would start from the bundle. */
export async function withComputedImports(source: string, loader: Loader): Promise<string> {
  if (!MAY_HOLD_ONE.test(source)) return source;
  const places = await locate(source, loader);
  if (places.length === 0) return source;
  const lines = source.split(/(?<=\n|\r(?!\n)|[\u2028\u2029])/).map((line) => Buffer.from(line));
  for (const { line, column } of places) {
    const bytes = lines[line - 1];
    if (bytes?.indexOf(KEYWORD, column) === column) bytes.write(STAND_IN, column);
  }
  return `${lines.join("")}
;function ${STAND_IN}(name, options) {
  const isRelative = /^\\.\\.?\\//.test(name);
  return import(isRelative ? __siloFile.meta.resolve(name) : name, options);
}`;
}
