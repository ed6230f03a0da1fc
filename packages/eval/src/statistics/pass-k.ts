import { attempted, type TaskCounts } from "./task-counts.js";

const EVERY_K_UP_TO = 100;

/** Past 100, only round numbers (200, 500, 1000, …) and the last, so that a report stays small. */
function ksUpTo(last: number): number[] {
  const ks = Array.from({ length: Math.min(last, EVERY_K_UP_TO) }, (_, at) => at + 1);
  for (let decade = EVERY_K_UP_TO; decade < last; decade *= 10) {
    ks.push(...[2, 5, 10].map((step) => step * decade).filter((k) => k < last));
  }
  return last > EVERY_K_UP_TO ? [...ks, last] : ks;
}

/** The mean over tasks of C(hits, k) / C(rollouts, k): that k rollouts drawn are all hits. */
function allOfK(
  all: readonly TaskCounts[],
  hitsOf: (task: TaskCounts) => number,
): [k: number, chance: number][] {
  const tasks = attempted(all);
  if (tasks.length === 0) return [];
  // No unbiased estimate exists past a task's own count, and leaving it out would change the mix.
  const ks = ksUpTo(tasks.reduce((least, task) => Math.min(least, task.rollouts), Infinity));
  const totals = ks.map(() => 0);
  for (const task of tasks) {
    const hits = hitsOf(task);
    let chance = 1;
    let drawn = 0;
    ks.forEach((k, at) => {
      // A product of ratios, because the binomials themselves overflow near 1,000 rollouts.
      for (; drawn < k && chance > 0; drawn++) chance *= (hits - drawn) / (task.rollouts - drawn);
      totals[at] = (totals[at] ?? 0) + chance;
    });
  }
  return ks.map((k, at) => [k, (totals[at] ?? 0) / tasks.length]);
}

/** Drops the last bits, so that 1 − 2/3 and 1/3 are the same number. */
const tidy = (value: number): number => Number(value.toFixed(12));

/** By k, the chance that all of k rollouts of a task pass, averaged over tasks. */
export function passHatK(tasks: readonly TaskCounts[]): Record<string, number> {
  const allPass = allOfK(tasks, (task) => task.passed);
  return Object.fromEntries(allPass.map(([k, chance]) => [k, tidy(chance)]));
}

/** By k, the chance that at least one of k rollouts of a task passes, averaged over tasks. */
export function passAtK(tasks: readonly TaskCounts[]): Record<string, number> {
  const allFail = allOfK(tasks, (task) => task.rollouts - task.passed);
  return Object.fromEntries(allFail.map(([k, chance]) => [k, tidy(1 - chance)]));
}
