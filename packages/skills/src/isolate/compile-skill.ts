import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, extname, isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { SiloError } from "@burn0/silo-core";
import { messageOf } from "@burn0/silo-core/internal";
import type { BuildFailure, Plugin } from "esbuild";
import { entryPath } from "../entry-path.js";
import { keyOf } from "./cache-folder.js";
import { type Dependencies, isSilo } from "./read-header.js";

const OURS: Record<string, "skill-api" | "skill-core"> = {
  "@burn0/silo/skills": "skill-api",
  "@burn0/silo-skills": "skill-api",
  "@burn0/silo": "skill-core",
  "@burn0/silo-core": "skill-core",
};
const REQUIRE =
  'import { createRequire as __siloRequire } from "node:module"; const require = __siloRequire(import.meta.url);';

/** Packages come from the header alone, so a skill runs the same whatever is installed near it. */
function packages(dependencies: Dependencies): Plugin {
  return {
    name: "packages",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.#]/ }, ({ path }) => {
        if (isAbsolute(path)) return undefined;
        const entry = Object.hasOwn(OURS, path) ? OURS[path] : undefined;
        if (entry) return { path: pathToFileURL(entryPath(entry)).href, external: true };
        const name = path.split("/", path.startsWith("@") ? 2 : 1).join("/");
        if (isBuiltin(path) || Object.hasOwn(dependencies, name)) return { path, external: true };
        const text = isSilo(name)
          ? `A skill cannot import "${path}". Import from "@burn0/silo/skills".`
          : `"${name}" is not in the header. Add it at the top of the skill:\n// /// script\n// dependencies = ["${name}"]\n// ///`;
        return { errors: [{ text }] };
      });
    },
  };
}

/** The build lives in the cache, and a skill still finds the files beside its source. */
function ownLocation(entry: string): Plugin {
  return {
    name: "own-location",
    setup(bundler) {
      bundler.onLoad({ filter: /\.m?[jt]s$/ }, async ({ path }) => {
        const source = readFileSync(path, "utf8");
        if (!source.includes("import.meta")) return undefined;
        const define = {
          "import.meta.url": JSON.stringify(pathToFileURL(path).href),
          "import.meta.filename": JSON.stringify(path),
          "import.meta.dirname": JSON.stringify(dirname(path)),
          "import.meta.main": String(path === entry),
        };
        const { code } = await bundler.esbuild.transform(source, {
          loader: extname(path).endsWith("ts") ? "ts" : "js",
          sourcefile: path,
          sourcemap: "inline",
          define,
        });
        return { contents: code, loader: "js" };
      });
    },
  };
}

function describe(thrown: unknown): string {
  const [first] = (thrown as Partial<BuildFailure>).errors ?? [];
  if (!first) return messageOf(thrown);
  return `${first.location ? `${first.location.file}:${first.location.line}: ` : ""}${first.text}`;
}

/** One module of the skill's own files, to be stored in `dir`. The hash holds no path. */
export async function compileSkill(
  file: string,
  dependencies: Dependencies,
  dir: string,
): Promise<{ code: string; sourceHash: string }> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    absWorkingDir: dirname(file),
    outfile: join(dir, "skill.mjs"),
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "node",
    target: "node20",
    sourcemap: "inline",
    sourcesContent: false,
    banner: { js: REQUIRE },
    tsconfigRaw: {},
    logLevel: "silent",
    plugins: [packages(dependencies), ownLocation(file)],
  }).catch((cause: unknown) => {
    throw new SiloError("skill_load_failed", `The skill does not compile: ${describe(cause)}`, {
      cause,
    });
  });
  const sources = Object.keys(metafile.inputs)
    .map((input) => resolve(dirname(file), input.replace(/ with \{.*\}$/, "")))
    .map((path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n"));
  return { code: outputFiles[0]?.text ?? "", sourceHash: keyOf(sources) };
}

/** Starts esbuild's native program on a line of TypeScript, and gives its version. */
export async function tryCompiler(): Promise<string> {
  const { transform, version } = await import("esbuild");
  await transform("export const answer: number = 42;", { loader: "ts" });
  return version;
}
