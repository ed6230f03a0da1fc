import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { Import } from "./imports-of.js";

const belowSdk: Record<string, string[]> = {
  core: [],
  project: ["core"],
  templates: ["core", "project"],
  importers: ["core", "project", "templates"],
  validate: ["core", "project"],
  runner: ["core", "project"],
  audit: ["core", "project", "runner"],
  eval: ["core", "project", "runner", "audit"],
  agents: ["core"],
  server: ["core", "project", "runner"],
  viewer: ["core", "project", "runner", "audit", "eval"],
  skills: ["core", "project", "runner"],
};

/** The libraries that each library may import. */
export const LAYERS: Record<string, string[]> = {
  ...belowSdk,
  sdk: Object.keys(belowSdk),
  cli: ["core", "sdk"],
};

// Core touches no file, network or process. A list of what is allowed cannot miss a module.
const PURE_BUILTINS = ["assert", "async_hooks", "buffer", "crypto", "events", "perf_hooks", "util"];

/** Why `library`, which declares these packages, may not make this import. */
export function objectionTo(library: string, declared: string[], { file, specifier }: Import) {
  if (specifier.startsWith(".")) {
    const inPackage = posix.join("src", posix.dirname(file), specifier);
    return inPackage.startsWith("../") ? "reaches outside its package" : undefined;
  }
  if (isBuiltin(specifier)) {
    const [name] = specifier.replace("node:", "").split("/");
    return library === "core" && !PURE_BUILTINS.includes(name!) ? "is not pure" : undefined;
  }
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  const allowed = LAYERS[library]!.map((lower) => `@burn0/silo-${lower}`);
  if (name.startsWith("@burn0/") && !allowed.includes(specifier.replace(/\/internal$/, "")))
    return "is against the layers";
  return declared.includes(name) ? undefined : "is not in its package.json";
}
