import { listRunIds, readRun } from "@burn0/silo-runner";
import { runDirOf, summaryOf } from "@burn0/silo-runner/internal";
import { outcomeOf } from "../report/report-of.js";
import { type EvalRow, rowOf, slotOf } from "../store/eval-record.js";

const stampOf = (id: string): string => id.split("_")[1] ?? "";

/** Rows for the runs that were stored in full, but not yet logged when the eval was killed. */
export function recoverRows(root: string, evalId: string, rows: readonly EvalRow[]): EvalRow[] {
  const logged = new Set(rows.map((row) => row.runId));
  const bySlot = new Map(rows.map((row) => [slotOf(row), row]));
  const recovered: EvalRow[] = [];
  const candidates = listRunIds(root).filter(
    (id) => stampOf(id) >= stampOf(evalId) && !logged.has(id),
  );
  for (const runId of candidates.reverse()) {
    const run = readRun(runDirOf(root, runId));
    if (run.status !== "finished" || run.record.evalId !== evalId) continue;
    const earlier = bySlot.get(slotOf(run.record));
    // Only an errored rollout is ever run again, so a verdict is never replaced.
    if (earlier && (outcomeOf(earlier) !== "errored" || earlier.runId > runId)) continue;
    const row = rowOf(summaryOf(run.runDir, run.record, run.result));
    bySlot.set(slotOf(row), row);
    recovered.push(row);
  }
  return recovered;
}
