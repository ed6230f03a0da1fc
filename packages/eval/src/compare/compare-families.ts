import { byHolm } from "../statistics/beyond-chance.js";
import { byFamily } from "../statistics/by-family.js";
import { pairedDifference, type TaskPair, verdictOf } from "../statistics/paired-difference.js";
import { sum } from "../statistics/task-counts.js";
import type { ComparedCounts, ComparedTask, Comparison } from "./comparison.js";

export type Pair = Omit<ComparedTask, "beyondChance">;

const total = (counts: ComparedCounts[]): ComparedCounts => ({
  rollouts: sum(counts.map(({ rollouts }) => rollouts)),
  passed: sum(counts.map(({ passed }) => passed)),
  errored: sum(counts.map(({ errored }) => errored)),
});

/** Several tasks as one. */
export const pooledPair = (pairs: readonly Pair[]): Pick<Pair, keyof TaskPair> => ({
  a: total(pairs.map(({ a }) => a)),
  b: total(pairs.map(({ b }) => b)),
});

/** Each family by its own variants, and all the variants as a sample of these same families. */
export function compareFamilies(
  pairs: readonly Pair[],
): Pick<Comparison, "families" | "freshVariants"> {
  const grouped = [...byFamily(pairs)];
  if (grouped.length === 0) return { families: [] };
  const rows = grouped.map(([family, variants]) => ({
    family,
    title: variants[0]?.title ?? "",
    variants: variants.length,
    ...pooledPair(variants),
    ...pairedDifference(variants),
  }));
  const clear = byHolm(rows, ({ pValue }) => pValue);
  const overall = pairedDifference(grouped.flatMap(([, variants]) => variants));
  return {
    families: rows.map((row) => ({ ...row, beyondChance: clear.has(row) })),
    freshVariants: { ...overall, verdict: verdictOf(overall) },
  };
}
