import { isErrored } from "@burn0/silo-core";
import type { EvalRow } from "../store/eval-record.js";
import type { BrokenRule, EarlyEnding, FailingCheck, FailingLabel } from "./eval-report.js";

const MOST_CHECKS = 20;

/** An errored rollout says nothing of the agent, so its checks are not counted. */
function countChecks(rows: readonly EvalRow[]): FailingCheck[] {
  const found = new Map<string, FailingCheck>();
  for (const { taskId, runId, failedChecks, terminationReason } of rows) {
    if (failedChecks.length === 0 || isErrored(terminationReason)) continue;
    for (const label of new Set(failedChecks)) {
      const key = `${taskId}\n${label}`;
      const check = found.get(key) ?? { taskId, label, failures: 0, runId };
      check.failures++;
      found.set(key, check);
    }
  }
  return [...found.values()];
}

function mostFailing<Check extends FailingCheck>(checks: Check[]): Check[] {
  // Among equals, each task gets a turn, so that one with many checks does not fill the list.
  const turns = new Map<string, number>();
  return checks
    .sort((a, b) => b.failures - a.failures)
    .map((check) => {
      const turn = turns.get(check.taskId) ?? 0;
      turns.set(check.taskId, turn + 1);
      return { check, turn };
    })
    .sort((a, b) => b.check.failures - a.check.failures || a.turn - b.turn)
    .slice(0, MOST_CHECKS)
    .map(({ check }) => check);
}

export const failingChecks = (rows: readonly EvalRow[]): FailingCheck[] =>
  mostFailing(countChecks(rows));

export function failingLabels(rows: readonly EvalRow[]): FailingLabel[] {
  const found = new Map<string, FailingLabel>();
  for (const check of countChecks(rows)) {
    const total = found.get(check.label) ?? { ...check, failures: 0, tasks: 0 };
    total.failures += check.failures;
    total.tasks++;
    found.set(check.label, total);
  }
  return mostFailing([...found.values()]);
}

export const hasViolation = (row: EvalRow): boolean => Boolean(row.violations?.length);

export function brokenRules(rows: readonly EvalRow[]): BrokenRule[] {
  const found = new Map<string, BrokenRule>();
  for (const { taskId, runId, violations } of rows) {
    for (const { rule, detail } of violations ?? []) {
      const broken = found.get(rule) ?? { rule, rollouts: 0, taskId, runId, detail };
      broken.rollouts++;
      found.set(rule, broken);
    }
  }
  return [...found.values()].sort((a, b) => b.rollouts - a.rollouts);
}

export function earlyEndings(rows: readonly EvalRow[]): EarlyEnding[] {
  const found = new Map<string, EarlyEnding>();
  for (const { terminationReason: reason, runId, error } of rows) {
    if (reason === "completed") continue;
    const ending = found.get(reason) ?? { reason, rollouts: 0, runId, error };
    ending.rollouts++;
    found.set(reason, ending);
  }
  return [...found.values()].sort((a, b) => b.rollouts - a.rollouts);
}
