import { isPlainObject, setOwn } from "../json/json-value.js";
import { type Fields, plainOf, slotAt, slotsOf } from "./fields.js";
import { FEW, indexesOf, type Items, itemsFrom } from "./items.js";
import { isObject, type Layer, Loose, type Node, nodeOf } from "./node.js";
import type { World } from "./world.js";

/** Reads a world as plain data, as it is now or as it was before the current transaction. */
export class View {
  private readonly world: World | undefined;
  private readonly past: boolean;
  private copies: Map<object, unknown> | undefined;

  constructor(world?: World, past = false, copies?: Map<object, unknown>) {
    this.world = world;
    this.past = past;
    this.copies = copies;
  }

  /** The node over `base`, if anything was written at or below it. */
  touched(base: unknown): Node | undefined {
    const node = this.world?.nodes.get(base as object);
    return node && node.touchedIn !== 0 ? node : undefined;
  }

  layerOf(node: Node | undefined): Layer | undefined {
    if (!node) return undefined;
    return this.past && node.writtenIn === node.world.transaction ? node.saved : node.layer;
  }

  /** Copies only what was touched. Everything else is the seed's own object. */
  plain(slot: unknown): unknown {
    if (!isObject(slot)) return slot;
    if (slot instanceof Loose) return unwrap(slot.value, (this.copies ??= new Map()));
    const node = this.touched(slot);
    if (!node) return this.world ? this.world.plainForm(slot) : plainOf(slot);
    const known = (this.copies ??= new Map()).get(node);
    return known ?? (Array.isArray(slot) ? this.plainItems(node) : this.plainFields(node));
  }

  private plainFields(node: Node): unknown {
    const layer = this.layerOf(node) as Fields | undefined;
    const copy = slotsOf(node.world.plainForm(node.base) as object, layer);
    this.copies?.set(node, copy);
    const refresh = (key: unknown): void => {
      const slot = slotAt(node.base, layer, key as string);
      if (isObject(slot)) setOwn(copy, key as string, this.plain(slot));
    };
    layer?.writes.forEach((_, key) => node.below?.has(key) || refresh(key));
    node.below?.forEach(refresh);
    return copy;
  }

  private plainItems(node: Node, start = 0): unknown[] {
    const copy = itemsFrom(node.base as unknown[], this.layerOf(node) as Items | undefined, start);
    if (start === 0) this.copies?.set(node, copy);
    const mayHoldLoose = node.world.open && node.writtenIn === node.world.transaction && !this.past;
    const { below, world } = node;
    const touched = world.plainForms ? [...copy.keys()] : below ? indexesOf(copy, below) : [];
    if (mayHoldLoose && !world.plainForms)
      copy.forEach((slot, at) => slot instanceof Loose && touched.push(at));
    for (const at of touched) if (isObject(copy[at])) copy[at] = this.plain(copy[at]);
    return copy;
  }

  /** How many items at the start of an array are still exactly those of `base`. */
  intactItems(base: unknown[]): number {
    const node = this.touched(base);
    const kept = (this.layerOf(node) as Items | undefined)?.kept ?? base.length;
    const below = node?.below;
    if (!below) return kept;
    const touched =
      below.size > FEW
        ? [base.findIndex((item) => below.has(item))]
        : [...below].map((child) => base.indexOf(child));
    return Math.min(kept, ...touched.filter((at) => at >= 0));
  }

  /** An array as plain data, without its first `start` items, which must be intact. */
  plainFrom(base: unknown[], start: number): unknown[] {
    if (start === 0) return this.plain(base) as unknown[];
    const node = this.touched(base);
    if (node) return this.plainItems(node, start);
    return itemsFrom(this.plain(base) as unknown[], undefined, start);
  }
}

/** Two versions of an array as plain data, both without the `start` items that they share. */
export type Tails = { start: number; before: unknown[]; after: unknown[] };

export function tailsOf(from: unknown[], to: unknown[], before: View, after: View): Tails {
  const start = from === to ? Math.min(before.intactItems(from), after.intactItems(to)) : 0;
  return { start, before: before.plainFrom(from, start), after: after.plainFrom(to, start) };
}

/** The same for arrays as code sees them: those of any world, or plain ones. */
export function snapshotTails(before: unknown[], after: unknown[]): Tails {
  const [old, fresh] = [nodeOf(before), nodeOf(after)];
  const [from, to] = [(old?.base ?? before) as unknown[], (fresh?.base ?? after) as unknown[]];
  return tailsOf(from, to, new View(old?.world), new View(fresh?.world));
}

/** A value with every proxy inside it, at any depth, replaced by plain data. */
export function unwrap(value: unknown, copies: Map<object, unknown>): unknown {
  if (!isObject(value)) return value;
  const node = nodeOf(value);
  if (node) return new View(node.world, false, copies).plain(node.base);
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Map) {
    const map = new Map<unknown, unknown>();
    copies.set(value, map);
    for (const [key, item] of value) map.set(unwrap(key, copies), unwrap(item, copies));
    return map;
  }
  if (value instanceof Set) {
    const set = new Set<unknown>();
    copies.set(value, set);
    for (const item of value) set.add(unwrap(item, copies));
    return set;
  }
  if (!Array.isArray(value) && !isPlainObject(value)) return value;
  const copy = (Array.isArray(value) ? value.slice() : {}) as Record<string, unknown>;
  copies.set(value, copy);
  for (const [key, item] of Object.entries(value)) setOwn(copy, key, unwrap(item, copies));
  return copy;
}

/** Part of a world as plain data, for reading only. Any other value is returned as it is. */
export function snapshot<Value>(value: Value): Value {
  const node = nodeOf(value);
  return node ? (new View(node.world).plain(node.base) as Value) : value;
}
