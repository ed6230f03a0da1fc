/**
 * What has been written over one array: the first `kept` items of its base, then `tail`.
 * Appending to a long log therefore copies none of it.
 */
export type Items = { kept: number; tail: unknown[] };

export const lengthOf = (base: unknown[], layer: Items | undefined): number =>
  layer === undefined ? base.length : layer.kept + layer.tail.length;

export const itemAt = (base: unknown[], layer: Items | undefined, index: number): unknown =>
  layer === undefined || index < layer.kept ? base[index] : layer.tail[index - layer.kept];

/** A base has no holes, but a tail can have them until its call commits. */
export const hasItem = (base: unknown[], layer: Items | undefined, index: number): boolean =>
  index < (layer?.kept ?? base.length) || (layer !== undefined && index - layer.kept in layer.tail);

/** V8 spreads a frozen array many times faster than it slices one. */
function sliceOf(base: unknown[], start: number, end: number): unknown[] {
  if (start >= end) return [];
  return (end - start) * 20 < base.length ? base.slice(start, end) : [...base].slice(start, end);
}

/** A new array of the slots from `start` on. `start` must not lie beyond what the layer keeps. */
export function itemsFrom(base: unknown[], layer: Items | undefined, start = 0): unknown[] {
  if (start === layer?.kept) return layer.tail.slice();
  const kept = sliceOf(base, start, layer?.kept ?? base.length);
  return layer === undefined ? kept : kept.concat(layer.tail);
}

export const FEW = 8;

/** Where `items` holds any of `sought`. For a few, V8's own search is many times faster. */
export function indexesOf(items: unknown[], sought: ReadonlySet<unknown>): number[] {
  const found: number[] = [];
  if (sought.size > FEW) {
    for (let at = 0; at < items.length; at++) if (sought.has(items[at])) found.push(at);
    return found;
  }
  for (const item of sought) {
    for (let at = items.indexOf(item); at >= 0; at = items.indexOf(item, at + 1)) found.push(at);
  }
  return found;
}

/** Brings `index` into the tail. The tail at least doubles, so writing backwards stays linear. */
export function reach(base: unknown[], layer: Items, index: number): void {
  if (index >= layer.kept) return;
  const start = Math.max(0, Math.min(index, layer.kept - layer.tail.length));
  layer.tail = itemsFrom(base, layer, start);
  layer.kept = start;
}
