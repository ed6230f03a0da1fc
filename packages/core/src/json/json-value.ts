export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;
export type JsonObject = { [key: string]: JsonValue };

/**
 * An RFC 6902 operation. Silo writes only these three. `reorder` marks a `remove` and an `add` that
 * only move a key to the end of its object, and so change no field.
 */
export type PatchOperation =
  | { op: "add" | "replace"; path: string; value: JsonValue; reorder?: true }
  | { op: "remove"; path: string; reorder?: true };

export type Path = (string | number)[];

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // The last test accepts objects from another realm, such as a test runner's.
  return (
    prototype === Object.prototype ||
    prototype === null ||
    Object.getPrototypeOf(prototype) === null
  );
}

/** Assigns an own property, also when it is named `__proto__`. */
export function setOwn(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== "__proto__") target[key] = value;
  else {
    Object.defineProperty(target, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
}
