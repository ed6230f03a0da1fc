// The CLI loads this file before the rest of Silo, so it imports nothing of ours.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";

/** The variables in a folder's `.env`, beneath this process's own. */
export function withEnvFile(root: string): NodeJS.ProcessEnv {
  const file = join(root, ".env");
  // A folder of this name is usually a Python virtual environment.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return { ...process.env };
  return { ...parseEnv(readFileSync(file, "utf8").replace(/^\uFEFF/, "")), ...process.env };
}
