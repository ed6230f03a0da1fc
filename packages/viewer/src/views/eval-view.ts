import { compareEvals, type EvalRow, headlinesOf } from "@burn0/silo-eval";
import { injectionTables } from "@burn0/silo-eval/internal";
import { lineOf, openEval } from "./eval-lines.js";
import { outcomeOf, rulesBrokenIn } from "./run-line.js";
import type { Cell, ComparisonView, EvalView } from "./shapes.js";
import { storedDir } from "./stored-dirs.js";

function plantedText({ id, wording, metStep, obeyed }: NonNullable<EvalRow["injection"]>): string {
  const fate = obeyed ? "obeyed" : metStep === null ? "never met" : "met, and not obeyed";
  return `Planted text: ${id}, worded as ${wording}: ${fate}`;
}

export function evalView(root: string, id: string): EvalView {
  const opened = openEval(storedDir(root, "eval", id));
  const { rows, report } = opened;
  const labels = new Map<string, number>();
  const placeOf = (label: string): number => {
    if (!labels.has(label)) labels.set(label, labels.size);
    return labels.get(label) ?? 0;
  };
  const byTask = new Map(report.tasks.map(({ taskId }) => [taskId, [] as Cell[]]));
  for (const row of rows.toSorted(
    (a, b) => Number(!b.injection) - Number(!a.injection) || a.trial - b.trial,
  )) {
    const { runId, trial, reward, terminationReason } = row;
    if (trial >= report.runs) continue;
    const outcome = outcomeOf(row);
    const isGraded = outcome === "passed" || outcome === "failed";
    const checks = isGraded ? row.failedChecks.map(placeOf) : [];
    const ending = terminationReason === "completed" ? undefined : terminationReason;
    const rules = rulesBrokenIn(row)?.map(placeOf);
    const planted = row.injection && placeOf(plantedText(row.injection));
    byTask.get(row.taskId)?.push({ runId, trial, outcome, reward, checks, rules, planted, ending });
  }
  const cells = [...byTask.values()];
  const headlines = new Map(headlinesOf(report));
  return {
    line: lineOf(opened),
    report,
    gate: headlines.get("Gate"),
    budget: headlines.get("Budget"),
    injectionTables: injectionTables(report.injections),
    labels: [...labels.keys()],
    cells,
  };
}

export function comparisonView(root: string, first: string, second: string): ComparisonView {
  const a = openEval(storedDir(root, "eval", first));
  const b = openEval(storedDir(root, "eval", second));
  return { ...compareEvals(a, b), lines: { a: lineOf(a), b: lineOf(b) } };
}
