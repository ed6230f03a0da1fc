import { distributions, TAIL } from "./distributions.js";
import type { TaskPair } from "./paired-difference.js";

/** Fisher's exact test, two-sided: the chance of a split of the passes no likelier than this. */
export function fisherPValue({ a, b }: TaskPair): number {
  const passes = a.passed + b.passed;
  const logChance = (inA: number): number =>
    distributions.combinationln(a.rollouts, inA) +
    distributions.combinationln(b.rollouts, passes - inA) -
    distributions.combinationln(a.rollouts + b.rollouts, passes);
  // Splits that are equally likely must not be parted by rounding.
  const observed = logChance(a.passed) + 1e-7;
  let total = 0;
  for (let inA = Math.max(0, passes - b.rollouts); inA <= Math.min(a.rollouts, passes); inA++) {
    const each = logChance(inA);
    if (each <= observed) total += Math.exp(each);
  }
  return Math.min(1, total);
}

/** The items that moved by more than chance, allowing by Holm's method for how many were tried. */
export function byHolm<Item>(items: readonly Item[], pValueOf: (item: Item) => number): Set<Item> {
  const ranked = items.map((item) => ({ item, p: pValueOf(item) })).sort((x, y) => x.p - y.p);
  const firstWeak = ranked.findIndex(({ p }, at) => p >= (2 * TAIL) / (items.length - at));
  return new Set(ranked.slice(0, firstWeak < 0 ? undefined : firstWeak).map(({ item }) => item));
}

export const beyondChance = <Pair extends TaskPair>(pairs: readonly Pair[]): Set<Pair> =>
  byHolm(pairs, fisherPValue);
