import * as core from "@burn0/silo-core";
import type { Plugin } from "esbuild";
import { CORE_KEY } from "./compiled-module.js";
import { portablePath } from "../files/disk/paths.js";
import type { DependencyTracker } from "./dependency-tracker.js";

export const VIRTUAL = "silo";
export const GLOBALS_MODULE = "silo:globals";

/** esbuild leaves the banner alone, so only here does `import.meta` still mean the bundle. */
export const BANNER = [
  `import { createRequire as __siloCreateRequire } from "node:module";`,
  `const __siloBundleUrl = import.meta.url, require = __siloCreateRequire(__siloBundleUrl);`,
].join("\n");

export const OWN_FILE_NAMES = {
  "import.meta": "__siloFile.meta",
  __dirname: "__siloFile.meta.dirname",
  __filename: "__siloFile.meta.filename",
  "require.resolve": "__siloFile.require.resolve",
};

const ASKS_FOR_FILE =
  /\bimport\s*\.\s*meta\b|\b__(dirname|filename|siloFile)\b|\brequire\s*\.\s*resolve\b/;

/** Imports are hoisted, so this one can go last, where it moves no line or column. */
export function withOwnFile(source: string): string {
  return ASKS_FOR_FILE.test(source) ? `${source}\n;import __siloFile from "silo:file";` : source;
}

const RUNNING_CORE = `globalThis[Symbol.for(${JSON.stringify(CORE_KEY)})]`;

// What a bundle uses of this text is part of its hash. Reword it, and no stored eval resumes.
const GLOBALS = `
const fast = () => ${RUNNING_CORE}.fastGlobals;
const siloClone = /* @__PURE__ */ (() => fast().structuredClone)();
const siloValues = /* @__PURE__ */ (() => fast().values)();
const siloEntries = /* @__PURE__ */ (() => fast().entries)();
const siloKeys = /* @__PURE__ */ (() => fast().keys)();
const siloFreeze = /* @__PURE__ */ (() => fast().freeze)();
const siloSeal = /* @__PURE__ */ (() => fast().seal)();
const siloPrevent = /* @__PURE__ */ (() => fast().preventExtensions)();
export {
  siloClone as structuredClone,
  siloClone as "globalThis.structuredClone",
  siloValues as "Object.values",
  siloEntries as "Object.entries",
  siloKeys as "Object.keys",
  siloFreeze as "Object.freeze",
  siloSeal as "Object.seal",
  siloPrevent as "Object.preventExtensions",
};`;

const DESCRIBE_FILE = `
import { createRequire, isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
export function describeFile(route) {
  const filename = resolve(dirname(fileURLToPath(__siloBundleUrl)), route);
  const url = pathToFileURL(filename).href;
  const ownRequire = createRequire(url);
  const locate = (name) =>
    isBuiltin(name) ? name.replace(/^(node:)?/, "node:")
    : /^(\\.{0,2}\\/|[a-z]+:)/.test(name) ? new URL(name, url).href
    : pathToFileURL(ownRequire.resolve(name)).href;
  return { meta: { url, filename, dirname: dirname(filename), resolve: locate }, require: ownRequire };
}`;

const SDK_INSTALLED = `import { Silo as installed } from "@burn0/silo"; export const Silo = installed;`;

const SDK_MISSING = `export const Silo = /* @__PURE__ */ new Proxy(class {}, { get() {
  throw new Error('The Silo class needs "@burn0/silo" to be installed in this project.');
} });`;

function coreModule(): string {
  const names = Object.keys(core).sort();
  return [
    `const fromCore = (name) => ${RUNNING_CORE}[name];`,
    ...names.map((name) => `export const ${name} = /* @__PURE__ */ fromCore("${name}");`),
  ].join("\n");
}

/** Supplies Silo itself, and each file's own `import.meta`, with no absolute path in the code. */
export function virtualModules(root: string, cacheDir: string, tracker: DependencyTracker): Plugin {
  const sources: Record<string, () => string> = {
    "@burn0/silo-core": coreModule,
    "@burn0/silo": () => `export * from "@burn0/silo-core"; export { Silo } from "silo:sdk";`,
    sdk: () => (tracker.findPackage(root, "@burn0/silo") ? SDK_INSTALLED : SDK_MISSING),
    globals: () => GLOBALS,
    "describe-file": () => DESCRIBE_FILE,
  };
  const fileModule = (route: string): string =>
    `import { describeFile } from "silo:describe-file";
     export default /* @__PURE__ */ describeFile(${JSON.stringify(route)});`;

  return {
    name: "silo-virtual-modules",
    setup(build) {
      build.onResolve({ filter: /^(silo:|@burn0\/silo(-core)?$)/ }, (args) => {
        const wantsInstalled = args.namespace === VIRTUAL && args.importer === "sdk";
        if (wantsInstalled || args.pluginData) return undefined;
        const name = args.path.replace(/^silo:/, "");
        const path = name === "file" ? `file:${portablePath(cacheDir, args.importer)}` : name;
        return { path, namespace: VIRTUAL, sideEffects: false };
      });
      build.onLoad({ filter: /^/, namespace: VIRTUAL }, ({ path }) => ({
        contents: path.startsWith("file:") ? fileModule(path.slice(5)) : sources[path]?.(),
        resolveDir: root,
      }));
    },
  };
}
