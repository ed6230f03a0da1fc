import { isSiloError } from "@burn0/silo-core";
import {
  type ComparedEval,
  compareEvals,
  type Comparison,
  type EvalReport,
  isEvalRunning,
  listEvalIds,
  readEval,
  readRows,
  reportOf,
} from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import { outcomeOf } from "./run-line.js";
import type { Cell, EvalStatus, EvalView } from "./shapes.js";
import { storedDir } from "./stored-dirs.js";

type OpenEval = ComparedEval & { report: EvalReport; status: EvalStatus };

export function openEval(evalDir: string): OpenEval {
  // Asked before the rows are read, or an eval that ends meanwhile would look interrupted.
  const isRunning = isEvalRunning(evalDir);
  const [record, rows] = [readEval(evalDir), readRows(evalDir)];
  const report = reportOf(record, rows);
  const stopped = report.remaining > 0 ? "interrupted" : "finished";
  return { record, rows, report, status: isRunning ? "running" : stopped };
}

function othersOf(root: string, own: EvalReport): EvalView["others"] {
  return listEvalIds(root)
    .slice(0, 50)
    .flatMap((evalId) => {
      try {
        const { environment, agent, startedAt } = readEval(evalDirOf(root, evalId));
        const fits = evalId !== own.evalId && environment === own.environment;
        return fits ? [{ evalId, agent, startedAt }] : [];
      } catch (error) {
        if (isSiloError(error)) return [];
        throw error;
      }
    });
}

export function evalView(root: string, id: string): EvalView {
  const { record, rows, report, status } = openEval(storedDir(root, "eval", id));
  const labels = new Map<string, number>();
  const placeOf = (label: string): number => {
    if (!labels.has(label)) labels.set(label, labels.size);
    return labels.get(label) ?? 0;
  };
  const byTask = new Map(report.tasks.map(({ taskId }) => [taskId, [] as Cell[]]));
  for (const row of rows.toSorted((a, b) => a.trial - b.trial)) {
    const { runId, trial, reward, terminationReason } = row;
    if (trial >= report.runs) continue;
    const outcome = outcomeOf(row);
    const isGraded = outcome === "passed" || outcome === "failed";
    const checks = isGraded ? row.failedChecks.map(placeOf) : [];
    const ending = terminationReason === "completed" ? undefined : terminationReason;
    byTask.get(row.taskId)?.push({ runId, trial, outcome, reward, checks, ending });
  }
  const cells = [...byTask.values()];
  const faults = record.config.faults?.rules
    .map(
      ({ kind, rate, tools }) =>
        `${kind}=${Number(rate.toPrecision(3))}${tools ? `@${tools.join("+")}` : ""}`,
    )
    .join(",");
  const others = othersOf(root, report);
  return { report, status, faults, labels: [...labels.keys()], cells, others };
}

export function comparisonView(root: string, a: string, b: string): Comparison {
  return compareEvals(openEval(storedDir(root, "eval", a)), openEval(storedDir(root, "eval", b)));
}
