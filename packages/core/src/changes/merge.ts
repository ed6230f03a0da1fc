import { isPlainObject, setOwn } from "../json/json-value.js";
import { diff, idOf, ownValue } from "./diff.js";

/** Gives the value for a place that both sides changed. Undefined stands for an absent one. */
export type Settle = (target: unknown, before: unknown, after: unknown) => unknown;

const isSame = (a: unknown, b: unknown): boolean => a === b || diff(a, b).length === 0;

/** Each item by its id, or else by its value. A repeated one gets a number. */
function byKey(items: unknown[]): Map<string, unknown> {
  const counts = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const id = idOf(item);
      const key = id === undefined ? JSON.stringify(item) : `#${id}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${counts.get(key)} ${key}`, item];
    }),
  );
}

function mergeItems(target: unknown[], before: unknown[], after: unknown[], settle: Settle) {
  const [own, old, fresh] = [byKey(target), byKey(before), byKey(after)];
  const places = new Map([...own.keys()].map((key, at) => [key, at + 1]));
  const slots = [...own].map(([key, item]) => [
    old.has(key) ? merge(item, old.get(key), fresh.get(key), settle) : item,
  ]);
  slots.unshift([]);
  // A new item goes right after those that it follows in `after`.
  let place = 0;
  for (const [key, item] of fresh) {
    if (old.has(key)) place = Math.max(place, places.get(key) ?? 0);
    else slots[place]?.push(item);
  }
  return slots.flat().filter((item) => item !== undefined);
}

/** Makes in `target` the change that led from `before` to `after`. No argument is written to. */
export function merge(target: unknown, before: unknown, after: unknown, settle: Settle): unknown {
  if (isSame(before, after)) return target;
  if (isSame(target, before)) return after;
  if (Array.isArray(target) && Array.isArray(before) && Array.isArray(after)) {
    return mergeItems(target, before, after, settle);
  }
  if (!isPlainObject(target) || !isPlainObject(before) || !isPlainObject(after)) {
    return settle(target, before, after);
  }
  const merged = { ...target };
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const value = merge(ownValue(target, key), ownValue(before, key), ownValue(after, key), settle);
    if (value === undefined) Reflect.deleteProperty(merged, key);
    else setOwn(merged, key, value);
  }
  return merged;
}
