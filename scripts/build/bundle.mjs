import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { libraries, readManifest, root } from "./workspace.mjs";

// Every command loads these, and Node reads one bundle much faster than their many files.
const INLINED = new Set([
  "ajv",
  "ajv-formats",
  "fastest-levenshtein",
  "jsonc-parser",
  "picocolors",
  "yargs",
  "yargs-parser",
]);

// Output is flat, so that "../dist/<name>" finds a file from src/, from a library's dist/ and
// from the root's dist/ alike.
const shared = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  logLevel: "warning",
};

function sourcesIn(dir) {
  if (!existsSync(dir)) return {};
  const files = readdirSync(dir).filter((file) => /(?<!\.test)\.ts$/.test(file));
  return Object.fromEntries(files.map((file) => [basename(file, ".ts"), join(dir, file)]));
}

/** Programs and modules that are started by path: the CLI, workers, built-in agents. */
const entriesOf = (library) => sourcesIn(join(library.dir, "src", "entries"));

export function bundleLibrary(library) {
  const { index, internal } = sourcesIn(join(library.dir, "src"));
  return build({
    ...shared,
    entryPoints: { index, ...(internal && { internal }), ...entriesOf(library) },
    outdir: join(library.dir, "dist"),
    packages: "external",
    tsconfigRaw: {},
  });
}

// Ajv is most of core's bytes, and only a process that calls a tool needs it. Calls are checked
// synchronously, which rules out import(), so it is a CommonJS file that is required on first use.
const lazyAjv = {
  name: "lazy-ajv",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]create-ajv\.ts$/ }, () => ({
      contents: `import { createRequire } from "node:module";
        export const createAjv = (...args) =>
          createRequire(import.meta.url)("./create-ajv.cjs").createAjv(...args);`,
    }));
  },
};

function bundleAjv() {
  return build({
    ...shared,
    splitting: false,
    format: "cjs",
    minify: true,
    entryPoints: [join(root, "packages", "core", "src", "tools", "create-ajv.ts")],
    outfile: join(root, "dist", "create-ajv.cjs"),
  });
}

export function bundleRoot() {
  const { silo, watchdog, ...rest } = Object.assign(
    sourcesIn(join(root, "src")),
    ...libraries.map(entriesOf),
  );
  // A chunk brings in all that its packages export, and these two need a few lines at once.
  const alone = bundleModules({ silo, watchdog }, { splitting: false });
  return Promise.all([bundleModules(rest), alone, bundleAjv()]);
}

function bundleModules(entryPoints, options) {
  const { dependencies, peerDependencies } = readManifest(root);
  return build({
    ...shared,
    ...options,
    plugins: [lazyAjv],
    entryPoints,
    outdir: join(root, "dist"),
    external: Object.keys({ ...dependencies, ...peerDependencies }).filter(
      (name) => !INLINED.has(name),
    ),
    tsconfig: join(root, "tsconfig.base.json"),
  });
}
