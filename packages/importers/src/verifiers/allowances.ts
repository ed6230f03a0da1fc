import type { Allowance, JsonObject } from "@burn0/silo-core";
import { isPlainObject, rowChanges } from "@burn0/silo-core/internal";
import type { Write } from "./solved-task.js";
import type { ValueOrigins } from "./value-origins.js";

const COUNTER = /next|counter|seq|serial|last_?id|ids$|clock|^now$|^time$|tick$/i;
const LOG = /log|audit|event|history|trail|activit/i;

/** The top-level fields that only record how the work was done: id counters, clocks and logs. */
export function bookkeepingOf(
  writes: Write[],
  [initial, final]: [JsonObject, JsonObject],
  origins: ValueOrigins,
): Set<string> {
  const names = [...new Set(writes.flatMap((write) => write.names))];
  const isCounter = (name: string): boolean => {
    const rows = rowChanges(initial[name], final[name]);
    const changed = rows ?? [{ id: name, before: initial[name], after: final[name] }];
    return changed.every(({ id, before = 0, after }) => {
      if (isPlainObject(after) || after === undefined) return false;
      const hasStepped =
        typeof after === "number" &&
        after > Number(before) &&
        after - Number(before) <= writes.length;
      return COUNTER.test(name) || COUNTER.test(id) || (hasStepped && origins.isSerial(after));
    });
  };
  const counters = names.filter((name) => names.length > 1 && isCounter(name));
  // A list that some call writes nothing beside is what that call is for.
  const isLog = (name: string): boolean =>
    LOG.test(name) &&
    rowChanges(initial[name], final[name])?.every(({ before }) => before === undefined) === true &&
    writes.every(
      (write) =>
        !write.names.includes(name) ||
        write.names.some((other) => !LOG.test(other) && !counters.includes(other)),
    );
  return new Set([...counters, ...names.filter(isLog)]);
}

/** All that the solution did to one collection at any step, as `onlyTouches` takes it. */
export function allowanceOf(
  name: string,
  writes: Write[],
  origins: ValueOrigins,
): true | Allowance | Allowance[] {
  const added = new Set<string>();
  const removed: string[] = [];
  const changed = new Map<string, Set<string>>();
  for (const write of writes.filter(({ names }) => names.includes(name))) {
    const rows = rowChanges(write.before[name], write.after[name]);
    if (!rows?.length) return true;
    for (const { id, before, after, fields } of rows) {
      if (before === undefined) added.add(id);
      else if (added.has(id)) continue;
      else if (after === undefined) removed.push(id);
      else changed.set(id, new Set([...(changed.get(id) ?? []), ...fields]));
    }
  }
  const byFields = new Map<string, Allowance>();
  for (const [id, set] of changed) {
    const fields = [...set].sort();
    const isNameable = fields.length > 0 && !fields.some((field) => origins.isGeneratedKey(field));
    const ids = [...(byFields.get(String(fields))?.ids ?? []), id];
    byFields.set(String(fields), { ids, ...(isNameable && { fields }) });
  }
  const [first, ...others] = byFields.values();
  const main = {
    ...first,
    ...(added.size > 0 && { added: added.size }),
    ...(removed.length > 0 && { removed }),
  };
  return others.length > 0 ? [main, ...others] : main;
}
