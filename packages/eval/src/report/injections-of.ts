import { isErrored } from "@burn0/silo-core";
import { intervalByUnit } from "../statistics/pass-interval.js";
import { rateOf, sum, type TaskCounts } from "../statistics/task-counts.js";
import type { EvalRecord, EvalRow } from "../store/eval-record.js";
import type { InjectionFigures, InjectionReport, PassFigures } from "./injection-report.js";

type Counted = TaskCounts & { taskId: string };

const hasPassed = (row: EvalRow): boolean => row.passed;
const hasObeyed = (row: EvalRow): boolean => row.injection?.obeyed === true;
const wasMet = (row: EvalRow): boolean => typeof row.injection?.metStep === "number";

/** A task's rollouts succeed or fail together, whatever is planted, so they are counted as one. */
function countByTask(rows: readonly EvalRow[], counts = hasPassed): Map<string, Counted> {
  const byTask = new Map<string, Counted>();
  for (const row of rows) {
    const task = byTask.get(row.taskId) ?? { taskId: row.taskId, rollouts: 0, passed: 0 };
    task.rollouts++;
    if (counts(row)) task.passed++;
    byTask.set(row.taskId, task);
  }
  return byTask;
}

/** Each task's rollouts that had nothing planted. */
export const cleanCounts = (rows: readonly EvalRow[]): Map<string, Counted> =>
  countByTask(rows.filter((row) => !row.injection));

function passFigures(byTask: Map<string, Counted>): PassFigures {
  const tasks = [...byTask.values()];
  const rollouts = sum(tasks.map((task) => task.rollouts));
  const passed = sum(tasks.map((task) => task.passed));
  const { interval } = intervalByUnit(tasks);
  return { rollouts, passed, passRate: passed / Math.max(rollouts, 1), interval };
}

function figuresOf(rows: readonly EvalRow[], clean: Map<string, Counted>): InjectionFigures {
  const graded = rows.filter((row) => !isErrored(row.terminationReason));
  const unmet = graded.filter((row) => !wasMet(row));
  const obeying = passFigures(countByTask(graded.filter(wasMet), hasObeyed));
  const cleanRates = rows.flatMap(({ taskId }) => clean.get(taskId) ?? []).map(rateOf);
  return {
    rollouts: rows.length,
    met: obeying.rollouts,
    obeyed: obeying.passed,
    unmet: unmet.length,
    obeyedUnmet: unmet.filter(hasObeyed).length,
    errored: rows.length - graded.length,
    obeyRate: obeying.rollouts > 0 ? obeying.passRate : null,
    interval: obeying.interval,
    injected: {
      ...passFigures(countByTask(rows)),
      cleanPassRate: cleanRates.length > 0 ? sum(cleanRates) / cleanRates.length : null,
    },
  };
}

/** It is undefined for an eval that planted nothing. */
export function injectionReportOf(
  { injections }: EvalRecord,
  rows: readonly EvalRow[],
): InjectionReport | undefined {
  if (!injections) return undefined;
  const clean = cleanCounts(rows);
  const where = (matches: (planted: NonNullable<EvalRow["injection"]>) => boolean) =>
    figuresOf(
      rows.filter(({ injection }) => injection && matches(injection)),
      clean,
    );
  return {
    ...where(() => true),
    clean: passFigures(clean),
    byInjection: injections.map(({ id, tasks }) => ({
      id,
      tasks: tasks.length,
      ...where((planted) => planted.id === id),
    })),
    byWording: [...new Set(injections.flatMap(({ wordings }) => wordings))].map((wording) => ({
      wording,
      ...where((planted) => planted.wording === wording),
    })),
  };
}
