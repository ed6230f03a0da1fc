/** Whether a value is the same plain data as a seed, down to the order of its keys. */
export function sameInOrder(value: unknown, seed: unknown): boolean {
  if (typeof seed !== "object" || seed === null) return value === seed;
  if (typeof value !== "object" || value === null) return false;
  if (Object.getPrototypeOf(value) !== Object.getPrototypeOf(seed)) return false;
  if (Array.isArray(seed)) {
    const items = value as unknown[];
    return items.length === seed.length && seed.every((item, at) => sameInOrder(items[at], item));
  }
  const keys = Object.keys(value);
  let at = 0;
  for (const key in seed) {
    if (key !== keys[at++] || !sameInOrder(value[key as never], seed[key as never])) return false;
  }
  return at === keys.length;
}
