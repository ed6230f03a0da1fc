import { compareEvals } from "@burn0/silo-eval";
import { gateText } from "@burn0/silo-eval/internal";
import { lineOf, openEval } from "./eval-lines.js";
import { outcomeOf, rulesBrokenIn } from "./run-line.js";
import type { Cell, ComparisonView, EvalView } from "./shapes.js";
import { storedDir } from "./stored-dirs.js";

export function evalView(root: string, id: string): EvalView {
  const opened = openEval(storedDir(root, "eval", id));
  const { rows, report } = opened;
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
    const rules = rulesBrokenIn(row)?.map(placeOf);
    byTask.get(row.taskId)?.push({ runId, trial, outcome, reward, checks, rules, ending });
  }
  const cells = [...byTask.values()];
  return {
    line: lineOf(opened),
    report,
    gate: gateText(report),
    labels: [...labels.keys()],
    cells,
  };
}

export function comparisonView(root: string, first: string, second: string): ComparisonView {
  const a = openEval(storedDir(root, "eval", first));
  const b = openEval(storedDir(root, "eval", second));
  return { ...compareEvals(a, b), lines: { a: lineOf(a), b: lineOf(b) } };
}
