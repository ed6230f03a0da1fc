import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package that this code is in. Both src/ and dist/ sit beside its manifest. */
export function runningPackage(): { name: string; version: string; dir: string } {
  const dir = fileURLToPath(new URL("..", import.meta.url));
  const manifest = readFileSync(join(dir, "package.json"), "utf8");
  const { name, version } = JSON.parse(manifest) as { name: string; version: string };
  return { name, version, dir };
}
