// The CLI loads this file before the rest of Silo, so it imports only what needs nothing of core.
import { statSync } from "node:fs";
import { join } from "node:path";
import { ancestorsOf, withEnvFile } from "@burn0/silo-project/internal";
import { entryPath, spawnEarly } from "@burn0/silo-runner/internal";

const holdsSilo = (dir: string): boolean | undefined =>
  statSync(join(dir, ".silo"), { throwIfNoEntry: false })?.isDirectory();

/** Starts the worker that one rollout or one validation will need. It loads no environment yet. */
export function startWorkerEarly(cwd: string): void {
  try {
    const root = ancestorsOf(cwd).find(holdsSilo);
    if (root) spawnEarly({ entry: entryPath("rollout-worker"), cwd, env: withEnvFile(root) });
  } catch {
    // The command meets the same fault, and reports it.
  }
}
