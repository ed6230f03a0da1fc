// `eval.json` holds one entry for a range of variants, however long. Readers see a task for each.
import { isWithin, numbersIn, parseVariantId, sizeOf, variantId } from "@burn0/silo-core/internal";
import { sum } from "../statistics/task-counts.js";
import type { EvalFamily, EvalRecord, EvalTask } from "./eval-record.js";

/** The record as it is stored: `tasks` has none of the variants that `families` stands for. */
export function withoutVariants(record: EvalRecord): EvalRecord {
  const { families } = record;
  if (!families) return record;
  const isListed = ({ id, family }: EvalTask): boolean =>
    families.some((one) => one.id === family && isWithin(one, parseVariantId(id)?.number ?? -1));
  return { ...record, tasks: record.tasks.filter((task) => !isListed(task)) };
}

/** A variant whose reward for doing nothing was not measured gets the mean of those that were. */
function tasksOf(family: EvalFamily): EvalTask[] {
  const { id, title, difficulty, tags, idleRewards } = family;
  const known = idleRewards.filter((reward) => reward !== null);
  const mean = known.length > 0 ? Math.round((sum(known) * 100) / known.length) / 100 : null;
  return numbersIn(family).map((number, at) => ({
    id: variantId(id, number),
    title,
    difficulty,
    ...(tags && { tags }),
    family: id,
    idleReward: at < idleRewards.length ? (idleRewards[at] ?? null) : mean,
  }));
}

export function withVariants(record: EvalRecord): EvalRecord {
  if (!record.families) return record;
  const tasks = withoutVariants(record).tasks.concat(record.families.flatMap(tasksOf));
  return { ...record, tasks };
}

export const taskCountOf = (record: EvalRecord): number =>
  withoutVariants(record).tasks.length + sum((record.families ?? []).map(sizeOf));
