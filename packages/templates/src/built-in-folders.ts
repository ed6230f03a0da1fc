import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readJsonFile } from "@burn0/silo-project";
import { findPackage } from "./copy/find-package.js";

export const BUILT_IN_PREFIX = "@burn0/silo-template-";

/**
 * The folder of each built-in template package, by short name. `@burn0/silo` carries them in its
 * build; this library, installed alone, has them as dependencies.
 */
export function builtInFolders(): Map<string, string> {
  const home = fileURLToPath(new URL("..", import.meta.url));
  const carried = join(home, "dist", "templates");
  if (existsSync(carried)) {
    const names = readdirSync(carried).filter((name) => !name.startsWith("."));
    return new Map(names.sort().map((name) => [name, join(carried, name)]));
  }
  const { dependencies } = readJsonFile(join(home, "package.json")) as { dependencies?: object };
  const folders = new Map<string, string>();
  for (const name of Object.keys(dependencies ?? {}).sort()) {
    const dir = name.startsWith(BUILT_IN_PREFIX) ? findPackage(name, home) : undefined;
    if (dir !== undefined) folders.set(name.slice(BUILT_IN_PREFIX.length), dir);
  }
  return folders;
}
