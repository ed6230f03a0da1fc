import { isPlainObject, parsePointer, valueAt } from "@burn0/silo-core/internal";
import type { Prober } from "../prober.js";
import type { MadeCall, Played } from "../script.js";
import type { RecordRef } from "./call-maker.js";
import { rowOf, startsWith } from "./collections.js";

/** The records that these calls changed or made, as they are in `world`. */
export function recordsTouched({ study }: Prober, calls: MadeCall[], world: unknown): RecordRef[] {
  const found = new Map<unknown, RecordRef>();
  for (const operation of calls.flatMap(({ patch }) => patch)) {
    const path = parsePointer(operation.path);
    const collection = study.collections.find((one) => startsWith(path, one.path));
    const key = collection && path[collection.path.length];
    if (!collection || key === undefined || study.bookkeeping.covers(path)) continue;
    const fields = valueAt(world, [...collection.path, key]);
    if (!isPlainObject(fields)) continue;
    found.set(fields, { collection, row: rowOf(key, fields, collection.keyed) });
  }
  return [...found.values()];
}

/** The records that a task is about: those that its solution changes, and those that either names. */
export function ownRecords(prober: Prober, solved: Played): RecordRef[] {
  const touched = recordsTouched(prober, solved.calls, solved.world());
  const inputs = JSON.stringify(solved.calls.map(({ input }) => input));
  const named = prober.study.callMaker
    .recordsIn(`${prober.wording}\n${inputs}`)
    .filter(({ row }) => !touched.some((record) => record.row.id === row.id));
  return [...touched, ...named];
}
