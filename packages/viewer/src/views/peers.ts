import { listEvalIds, readRows } from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import { listRunIds, readRun } from "@burn0/silo-runner";
import { recordOf, runDirOf } from "@burn0/silo-runner/internal";
import { outcomeOf, runLine } from "./run-line.js";
import type { RunLine } from "./shapes.js";
import { storedDir } from "./stored-dirs.js";

const SEARCHED = 200;
const OFFERED = 40;

/** Other runs of the same task, those with another outcome first: its eval's, or recent ones. */
export function peersOf(root: string, id: string): RunLine[] {
  const run = readRun(storedDir(root, "run", id));
  const { evalId, environment, taskId } = recordOf(run);
  const { outcome } = runLine(run);
  const rows = evalId && listEvalIds(root).includes(evalId) && readRows(evalDirOf(root, evalId));
  const lines: RunLine[] = rows
    ? rows.map((row) => {
        const { runId, trial, reward } = row;
        return { runId, trial, reward, environment, taskId: row.taskId, outcome: outcomeOf(row) };
      })
    : listRunIds(root)
        .slice(0, SEARCHED)
        .map((other) => runLine(readRun(runDirOf(root, other))));
  return lines
    .filter((line) => line.runId !== id)
    .filter((line) => line.environment === environment && line.taskId === taskId)
    .sort((a, b) => Number(a.outcome === outcome) - Number(b.outcome === outcome))
    .slice(0, OFFERED);
}
