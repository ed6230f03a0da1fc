import { type Unit, unitsOf } from "./by-family.js";
import { distributions, TAIL } from "./distributions.js";
import { attempted, rateOf, sum, type TaskCounts } from "./task-counts.js";

/**
 * The lower end for the mean of `count` values from 0 to 1. It supposes one more value, a 0, gives
 * all of them random (Dirichlet) weights, and fits a beta distribution to their weighted mean.
 * Where every value is 0 or 1 this is exactly Clopper and Pearson's bound.
 */
function lowerEnd(count: number, total: number, squares: number): number {
  if (total <= 0) return 0;
  const mean = total / (count + 1);
  const variance = (squares / (count + 1) - mean ** 2) / (count + 2);
  const size = (mean * (1 - mean)) / variance - 1;
  return distributions.beta.inv(TAIL, mean * size, (1 - mean) * size);
}

function lowerEndOf(tasks: readonly TaskCounts[]): number {
  const [only] = tasks;
  if (only && tasks.length === 1) return lowerEnd(only.rollouts, only.passed, only.passed);
  const rates = tasks.map(rateOf);
  return lowerEnd(rates.length, sum(rates), sum(rates.map((rate) => rate ** 2)));
}

/**
 * A 95% interval for the pass rate on tasks like these, with the task as the unit. One task says
 * nothing of others, so its interval is for that task alone, from its rollouts.
 */
export function passInterval(all: readonly TaskCounts[]): [low: number, high: number] {
  const tasks = attempted(all);
  if (tasks.length === 0) return [0, 1];
  const failures = tasks.map(({ rollouts, passed }) => ({ rollouts, passed: rollouts - passed }));
  // With unequal counts, the rate that is shown beside the interval is not the mean over tasks.
  const pooled = sum(tasks.map((task) => task.passed)) / sum(tasks.map((task) => task.rollouts));
  return [Math.min(lowerEndOf(tasks), pooled), Math.max(1 - lowerEndOf(failures), pooled)];
}

/** The same where tasks may be variants, with the unit that it rests on. */
export function intervalByUnit(tasks: readonly (TaskCounts & { taskId: string })[]): {
  interval: [low: number, high: number];
  intervalUnit: Unit;
} {
  const { unit, groups } = unitsOf(attempted(tasks));
  const units = groups.map((group) => ({
    rollouts: sum(group.map(({ rollouts }) => rollouts)),
    passed: sum(group.map(({ passed }) => passed)),
  }));
  return { interval: passInterval(units), intervalUnit: unit };
}
