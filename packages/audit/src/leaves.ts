import { isPlainObject, valueAt } from "@burn0/silo-core/internal";

export type Path = string[];
export type Scalar = string | number | boolean;
export type Leaf = { path: Path; value: Scalar };

/** Every string, number and boolean in a JSON value. */
export function leavesOf(value: unknown, path: Path = []): Leaf[] {
  if (value === null || value === undefined) return [];
  if (typeof value !== "object") return [{ path, value: value as Scalar }];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...path, key]));
}

/** A copy with each leaf replaced. `key` is the name of the field that holds it, or its list. */
export function mapLeaves(
  value: unknown,
  change: (leaf: Scalar, key: string) => unknown,
  key = "",
): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change, key));
  if (isPlainObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([name, child]) => [name, mapLeaves(child, change, name)]),
    );
  }
  return value === null || value === undefined ? value : change(value as Scalar, key);
}

/** A copy with one place replaced. */
export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const child = withValue(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.with(Number(key), child);
  return { ...(root as object), [key]: child };
}

/** A value as a message quotes it. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 100 ? `${text.slice(0, 99)}…` : text;
}
