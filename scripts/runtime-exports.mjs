import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { packages, root } from "./build/workspace.mjs";

export const recordPath = join(root, "tests", "structure", "fixtures", "exports.json");

/** The names that each built entry point exports, by the specifier that imports it. */
export async function runtimeExports() {
  const found = {};
  for (const { dir, manifest } of packages) {
    for (const [subpath, target] of Object.entries(manifest.exports)) {
      if (!target.default || subpath === "./internal") continue;
      const module = await import(pathToFileURL(join(dir, target.default)).href);
      found[posix.join(manifest.name, subpath)] = Object.keys(module).sort();
    }
  }
  return found;
}
