import { existsSync } from "node:fs";
import { join } from "node:path";
import { ancestorsOf } from "@burn0/silo-project/internal";

const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;

/**
 * The folder of an installed package, as seen from `from`. Node's resolver is of no use here:
 * a template has no entry point, and its `exports` may hide package.json.
 */
export function findPackage(name: string, from: string): string | undefined {
  if (!PACKAGE_NAME.test(name)) return undefined;
  return ancestorsOf(from)
    .map((dir) => join(dir, "node_modules", name))
    .find((folder) => existsSync(join(folder, "package.json")));
}
