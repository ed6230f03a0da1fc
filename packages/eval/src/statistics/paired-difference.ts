import { distributions, TAIL } from "./distributions.js";
import { rateOf, sum, type TaskCounts } from "./task-counts.js";

export type TaskPair = { a: TaskCounts; b: TaskCounts };

/** B's pass rate less A's. The interval leaves out 0 exactly when `pValue` is below 0.05. */
export type Difference = {
  difference: number;
  interval: [low: number, high: number];
  pValue: number;
};

type Estimate = { centre: number; error: number; quantile: number; below: (at: number) => number };

/**
 * A paired t-test with Agresti and Min's two imagined tasks: one that did not move, half of one
 * that went from 0 to 1, and half of one that went back. Without them, tasks that all moved alike
 * would have no variance, and any two would be proof.
 */
function overTasks(differences: number[]): Estimate {
  const freedom = differences.length - 1;
  const weight = differences.length + 2;
  const centre = sum(differences) / weight;
  const variance = (sum(differences.map((each) => each ** 2)) + 1) / weight - centre ** 2;
  return {
    centre,
    error: Math.sqrt(variance / weight),
    quantile: distributions.studentt.inv(1 - TAIL, freedom),
    below: (at) => distributions.studentt.cdf(at, freedom),
  };
}

/** Agresti and Caffo's: each side gains one imagined pass and one imagined failure. */
function overRollouts({ a, b }: TaskPair): Estimate {
  const rate = ({ passed, rollouts }: TaskCounts): number => (passed + 1) / (rollouts + 2);
  const variance = (side: TaskCounts): number =>
    (rate(side) * (1 - rate(side))) / (side.rollouts + 2);
  return {
    centre: rate(b) - rate(a),
    error: Math.sqrt(variance(a) + variance(b)),
    quantile: distributions.normal.inv(1 - TAIL, 0, 1),
    below: (at) => distributions.normal.cdf(at, 0, 1),
  };
}

/** Takes at least one pair. As in `passInterval`, a single task is judged by its rollouts. */
export function pairedDifference(pairs: readonly TaskPair[]): Difference {
  const differences = pairs.map(({ a, b }) => rateOf(b) - rateOf(a));
  const difference = Number((sum(differences) / pairs.length).toFixed(12)) + 0;
  const [only] = pairs;
  const { centre, error, quantile, below } =
    only && pairs.length === 1 ? overRollouts(only) : overTasks(differences);
  return {
    difference,
    interval: [
      Math.max(-1, Math.min(difference, centre - quantile * error)),
      Math.min(1, Math.max(difference, centre + quantile * error)),
    ],
    pValue: Math.min(1, 2 * below(-Math.abs(centre) / error)),
  };
}

export type Verdict = "better" | "worse" | "inconclusive";

export function verdictOf({ difference, pValue }: Difference): Verdict {
  if (pValue >= 2 * TAIL || difference === 0) return "inconclusive";
  return difference > 0 ? "better" : "worse";
}
