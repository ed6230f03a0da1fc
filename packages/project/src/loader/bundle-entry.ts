import { join, resolve } from "node:path";
import { build, type Metafile } from "esbuild";
import { compileFailure } from "./compile-failure.js";
import type { Dependencies } from "./dependencies.js";
import { JsonLiterals } from "./json-literals.js";
import type { LargeFile } from "./large-data.js";
import { npmImports } from "./npm-imports.js";
import { sourceFiles, withoutSuffix } from "./source-files.js";
import {
  BANNER,
  GLOBALS_MODULE,
  OWN_FILE_NAMES,
  VIRTUAL,
  virtualModules,
} from "./virtual-modules.js";
import { trackResolution } from "./track-resolution.js";
import { DependencyTracker } from "./dependency-tracker.js";

export type Bundle = {
  code: string;
  map: string;
  inputs: string[];
  externals: string[];
  dataFiles: Map<string, LargeFile>;
  /** Undefined when nothing could show later that this bundle is still right. */
  dependencies: Dependencies | undefined;
};

function dependenciesOf(
  tracker: DependencyTracker,
  entry: string,
  sources: Map<string, Metafile["inputs"][string]>,
): Dependencies | undefined {
  // A template literal in import() takes in every file that matches, in folders of any depth.
  const imports = [...sources.values()].flatMap((source) => source.imports);
  if (imports.some(({ path }) => path.includes("*"))) return undefined;
  try {
    tracker.tried(entry);
    trackResolution(tracker, sources);
    return tracker.dependencies();
  } catch {
    // A folder or setting that cannot be read cannot be watched, but the bundle is still good.
    return undefined;
  }
}

/** Bundles `entry` into a module that will be run from `cacheDir`. It writes nothing. */
export async function bundleEntry(root: string, cacheDir: string, entry: string): Promise<Bundle> {
  const tracker = new DependencyTracker();
  const json = new JsonLiterals();
  const packages = new Map<string, string>();
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile: join(cacheDir, "bundle.mjs"),
    write: false,
    metafile: true,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    // Node reads neither the "module" field nor the condition, which esbuild otherwise would.
    mainFields: ["main"],
    conditions: [],
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
    banner: { js: BANNER },
    define: OWN_FILE_NAMES,
    inject: [GLOBALS_MODULE],
    plugins: [
      virtualModules(root, cacheDir, tracker),
      sourceFiles(tracker, json, entry),
      npmImports(cacheDir, tracker, packages),
    ],
  }).catch((thrown: unknown) => {
    throw compileFailure(thrown);
  });

  const sources = new Map(
    Object.entries(metafile.inputs)
      .filter(([name]) => !name.startsWith(`${VIRTUAL}:`))
      .map(([name, input]) => [resolve(root, withoutSuffix(name)), input]),
  );
  const imported = Object.values(metafile.outputs).flatMap(({ imports }) => imports);
  const textOf = (extension: string): string =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return {
    code: json.fillIn(textOf(".mjs")),
    map: textOf(".map"),
    dataFiles: json.dataFiles,
    inputs: [...sources.keys()].sort(),
    externals: [...new Set(imported.flatMap(({ path }) => packages.get(path) ?? []))].sort(),
    dependencies: dependenciesOf(tracker, entry, sources),
  };
}
