import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The declarations of the core that the loader hands to an environment. */
export function runningTypes(): string {
  const inRootBuild = fileURLToPath(new URL("../dist/types/core/index.d.ts", import.meta.url));
  if (existsSync(inRootBuild)) return inRootBuild;
  const core = dirname(createRequire(import.meta.url).resolve("@burn0/silo-core/package.json"));
  return join(core, "dist", "types", "index.d.ts");
}
