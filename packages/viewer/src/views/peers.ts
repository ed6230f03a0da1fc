import { readRun } from "@burn0/silo-runner";
import { recordOf, runDirOf } from "@burn0/silo-runner/internal";
import type { RunIndex } from "./run-index.js";
import { runLine } from "./run-line.js";
import type { RunLine } from "./shapes.js";
import { storedDir } from "./stored-dirs.js";

const OFFERED = 40;

/** Other runs of the same task: those with another outcome first, and then the same agent's. */
export function peersOf(root: string, index: RunIndex, id: string): RunLine[] {
  const run = readRun(storedDir(root, "run", id));
  const { environment, taskId, agent } = recordOf(run);
  const { outcome } = runLine(run);
  const rank = (line: RunLine): number =>
    2 * Number(line.outcome === outcome) + Number(line.agent !== agent);
  return index
    .read()
    .lines.filter((line) => line.runId !== run.runId)
    .filter((line) => line.environment === environment && line.taskId === taskId)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, OFFERED)
    .map(({ runId }) => runLine(readRun(runDirOf(root, runId))));
}
