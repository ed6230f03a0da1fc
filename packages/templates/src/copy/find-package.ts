import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;

/**
 * The folder of an installed package, as seen from `from`. Node's resolver is of no use here:
 * a template has no entry point, and its `exports` may hide package.json.
 */
export function findPackage(name: string, from: string): string | undefined {
  if (!PACKAGE_NAME.test(name)) return undefined;
  for (let dir = from; ; dir = dirname(dir)) {
    const candidate = join(dir, "node_modules", name);
    if (existsSync(join(candidate, "package.json"))) return candidate;
    if (dirname(dir) === dir) return undefined;
  }
}
