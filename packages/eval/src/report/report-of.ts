import { isErrored, type Usage } from "@burn0/silo-core";
import { addUsage } from "@burn0/silo-core/internal";
import { byFamily } from "../statistics/by-family.js";
import { intervalByUnit, passInterval } from "../statistics/pass-interval.js";
import { passAtK, passHatK } from "../statistics/pass-k.js";
import { sum } from "../statistics/task-counts.js";
import { plannedOf } from "../store/eval-injections.js";
import type { EvalRecord, EvalRow } from "../store/eval-record.js";
import type { EvalReport, FamilyReport, Figures, TaskReport } from "./eval-report.js";
import {
  brokenRules,
  earlyEndings,
  failingChecks,
  failingLabels,
  hasViolation,
} from "./failures.js";
import { gateOf } from "./gate.js";
import { cleanCounts, injectionReportOf } from "./injections-of.js";

export function outcomeOf(row: EvalRow): "passed" | "failed" | "errored" {
  return isErrored(row.terminationReason) ? "errored" : row.passed ? "passed" : "failed";
}

// Rewards have two decimals. Summed as whole cents, their mean does not depend on the order.
const cents = (reward: number): number => Math.round(reward * 100);

function figuresOf(rows: readonly EvalRow[]): Figures {
  const counts = { passed: 0, failed: 0, errored: 0 };
  for (const row of rows) counts[outcomeOf(row)]++;
  const total = (read: (row: EvalRow) => number): number => sum(rows.map(read));
  const used = (role: "usage" | "userUsage" | "judgeUsage"): Usage | undefined =>
    rows.reduce<Usage | undefined>((usage, row) => addUsage(usage, row[role]), undefined);
  const divisor = Math.max(rows.length, 1);
  return {
    rollouts: rows.length,
    ...counts,
    violations: rows.filter(hasViolation).length,
    passRate: counts.passed / divisor,
    meanReward: total((row) => cents(row.reward)) / (divisor * 100),
    toolCalls: total((row) => row.toolCalls),
    toolErrors: total((row) => row.toolErrors),
    meanDurationMs: Math.round(total((row) => row.durationMs) / divisor),
    usage: used("usage"),
    userUsage: used("userUsage"),
    judgeUsage: used("judgeUsage"),
  };
}

/** Weighted by rollouts, as the mean reward is, so that the two compare in an unfinished eval. */
function idleRewardOf(tried: readonly TaskReport[], rollouts: number): number | null {
  let total = 0;
  for (const task of tried) {
    if (typeof task.idleReward !== "number") return null;
    total += cents(task.idleReward) * task.rollouts;
  }
  return rollouts === 0 ? null : total / (rollouts * 100);
}

/** An interrupted rollout says nothing of the agent, and a resume runs it again. */
export const isDone = (row: EvalRow): boolean => row.terminationReason !== "interrupted";

/** Each task's rows by trial, in the record's order. Rows that it did not plan are left out. */
export function rowsByTask(record: EvalRecord, rows: readonly EvalRow[]): Map<string, EvalRow[]> {
  const byTask = new Map(record.tasks.map(({ id }) => [id, [] as EvalRow[]]));
  for (const row of rows) if (row.trial < record.runs) byTask.get(row.taskId)?.push(row);
  for (const own of byTask.values()) own.sort((a, b) => a.trial - b.trial);
  return byTask;
}

function familyFigures(
  tasks: readonly TaskReport[],
  rows: Map<string, EvalRow[]>,
): Pick<EvalReport, "families" | "freshVariants"> {
  const grouped = [...byFamily(tasks)];
  const families = grouped.map(([family, variants]): FamilyReport => {
    const { title, difficulty } = variants[0] as TaskReport;
    const figures = figuresOf(variants.flatMap(({ taskId }) => rows.get(taskId) ?? []));
    const tried = variants.filter(({ rollouts }) => rollouts > 0);
    const idleReward = idleRewardOf(tried, figures.rollouts);
    const interval = passInterval(tried);
    return {
      family,
      title,
      difficulty,
      variants: variants.length,
      idleReward,
      ...figures,
      interval,
    };
  });
  const rollouts = sum(families.map((family) => family.rollouts));
  if (rollouts === 0) return { families };
  const passRate = sum(families.map(({ passed }) => passed)) / rollouts;
  const interval = passInterval(grouped.flatMap(([, variants]) => variants));
  return { families, freshVariants: { passRate, interval } };
}

/** The figures of the rollouts that are done, whether or not the eval has finished. */
export function reportOf(record: EvalRecord, rows: readonly EvalRow[]): EvalReport {
  const { evalId, environment, agent, startedAt, finishedAt, runs } = record;
  const byTask = rowsByTask(record, rows.filter(isDone));
  const counted = [...byTask.values()].flat();
  const tasks = record.tasks.map(({ id, ...task }) => ({
    taskId: id,
    ...task,
    ...figuresOf(byTask.get(id) ?? []),
  }));
  const tried = tasks.filter((task) => task.rollouts > 0);
  const figures = figuresOf(counted);
  const planned = plannedOf(record);
  // Injected rollouts are no further tries at the same task.
  const repeats = record.injections ? [...cleanCounts(counted).values()] : tried;
  const remaining = planned - counted.length;
  return {
    evalId,
    label: record.label,
    vars: record.config?.vars,
    environment,
    agent,
    startedAt,
    finishedAt,
    runs,
    planned,
    remaining,
    ...figures,
    ...intervalByUnit(tried),
    ...familyFigures(tasks, byTask),
    idleReward: idleRewardOf(tried, counted.length),
    passHatK: passHatK(repeats),
    passAtK: passAtK(repeats),
    injections: injectionReportOf(record, counted),
    gate: gateOf(record.options, { ...figures, remaining }),
    brokenRules: brokenRules(counted),
    failingChecks: failingChecks(counted),
    failingLabels: failingLabels(counted),
    endings: earlyEndings(counted),
    tasks,
  };
}
