import { isErrored } from "@burn0/silo-core";
import { byHolm } from "../statistics/beyond-chance.js";
import { unitsOf } from "../statistics/by-family.js";
import { pairedDifference } from "../statistics/paired-difference.js";
import { sum } from "../statistics/task-counts.js";
import type { EvalRow, EvalTask } from "../store/eval-record.js";
import { type Pair, pooledPair } from "./compare-families.js";
import type { ComparedCheck, ComparedTag } from "./comparison.js";

const MOST_CHECKS = 20;

/** Each tag's tasks, compared as the whole is. A task's tags are those of its last entry. */
export function compareTags(pairs: readonly Pair[], tasks: readonly EvalTask[]): ComparedTag[] {
  const tagsOf = new Map(tasks.flatMap(({ id, tags }) => (tags ? [[id, tags] as const] : [])));
  const byTag = new Map<string, Pair[]>();
  for (const pair of pairs) {
    for (const tag of new Set(tagsOf.get(pair.taskId))) {
      if (!byTag.get(tag)?.push(pair)) byTag.set(tag, [pair]);
    }
  }
  const rows = [...byTag].map(([tag, own]) => ({
    tag,
    tasks: own.length,
    ...pooledPair(own),
    ...pairedDifference(unitsOf(own).groups.map(pooledPair)),
  }));
  const clear = byHolm(rows, ({ pValue }) => pValue);
  return rows
    .map((row) => ({ ...row, beyondChance: clear.has(row) }))
    .sort((x, y) => x.difference - y.difference || x.tag.localeCompare(y.tag));
}

/** A row names only the checks that failed, so a check's tasks are those where it ever did. */
export function compareChecks(
  rows: { a: readonly EvalRow[]; b: readonly EvalRow[] },
  pairs: readonly Pair[],
): ComparedCheck[] {
  const byId = new Map(pairs.map((pair) => [pair.taskId, pair]));
  const found = new Map<string, { a: number; b: number; tasks: Set<Pair> }>();
  for (const side of ["a", "b"] as const) {
    for (const { taskId, failedChecks, terminationReason } of rows[side]) {
      const pair = byId.get(taskId);
      if (!pair || isErrored(terminationReason)) continue;
      for (const label of new Set(failedChecks)) {
        const check = found.get(label) ?? { a: 0, b: 0, tasks: new Set() };
        check[side]++;
        check.tasks.add(pair);
        found.set(label, check);
      }
    }
  }
  const share = ({ failures, rollouts }: ComparedCheck["a"]): number => failures / (rollouts || 1);
  const move = ({ a, b }: ComparedCheck): number => Math.abs(share(b) - share(a));
  const weight = (check: ComparedCheck): number => move(check) * check.b.rollouts;
  return [...found]
    .map(([label, check]): ComparedCheck => {
      const counts = (side: "a" | "b"): ComparedCheck["a"] => ({
        failures: check[side],
        rollouts: sum([...check.tasks].map((pair) => pair[side].rollouts - pair[side].errored)),
      });
      return { label, a: counts("a"), b: counts("b") };
    })
    .sort((x, y) => weight(y) - weight(x))
    .slice(0, MOST_CHECKS);
}
