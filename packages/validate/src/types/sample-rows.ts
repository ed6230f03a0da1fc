import { isPlainObject } from "@burn0/silo-core/internal";

/** A list or a keyed collection with more entries than this is sampled. */
const MANY = 100;

/**
 * JSON data with one entry of each shape left in every long list or collection. The compiler gives
 * it the same type errors as the whole, since it looks at no value. `named` keys are always kept.
 */
export function sampleRows(data: unknown, named: ReadonlySet<string>): unknown {
  const shapes = new Map<string, number>();
  /** Equal numbers mean equal types. */
  function shapeOf(value: unknown): number | string {
    if (typeof value !== "object" || value === null) return value === null ? "null" : typeof value;
    let text = "";
    if (Array.isArray(value)) text = `[${[...new Set(value.map(shapeOf))].join()}`;
    else
      for (const key in value) text += `${key.length}:${key}${shapeOf(Reflect.get(value, key))},`;
    if (!shapes.has(text)) shapes.set(text, shapes.size);
    return shapes.get(text) as number;
  }
  function sample(value: unknown): unknown {
    const seen = new Set<unknown>();
    const isNew = (item: unknown): boolean => seen.size < seen.add(shapeOf(item)).size;
    if (Array.isArray(value))
      return (value.length > MANY ? value.filter(isNew) : value).map(sample);
    if (!isPlainObject(value)) return value;
    const keys = Object.keys(value);
    const kept =
      keys.length > MANY ? keys.filter((key) => isNew(value[key]) || named.has(key)) : keys;
    return Object.fromEntries(kept.map((key) => [key, sample(value[key])]));
  }
  return sample(data);
}
