import { setOwn } from "../json/json-value.js";
import { copyFields } from "./copy-fields.js";

/**
 * What has been written over one object. A slot holds a primitive, a `Loose`, or the base of
 * another node. `removed` also lists keys that were put back, since those move to the end.
 */
export type Fields = { writes: Map<string, unknown>; removed?: Set<string> };

export const copyLayer = (layer: Fields | undefined): Fields =>
  layer === undefined
    ? { writes: new Map(), removed: undefined }
    : { writes: new Map(layer.writes), removed: layer.removed && new Set(layer.removed) };

/**
 * An object of a task's seed: one of the shared seed, with the task's edits above it. A variant
 * that edits one record therefore copies no table. In a seed, only an overlay holds an overlay.
 */
export class Overlay {
  readonly under: object;
  readonly edits: Fields;
  private copy: object | undefined = undefined;

  constructor(under: object, edits: Fields) {
    this.under = under;
    this.edits = edits;
  }

  /** As frozen plain data. It is copied once, when first asked for. */
  plain(): object {
    if (this.copy) return this.copy;
    const copy = slotsOf(plainOf(this.under), this.edits);
    for (const [key, slot] of this.edits.writes) setOwn(copy, key, plainOf(slot));
    return (this.copy = Object.freeze(copy));
  }
}

export const plainOf = <Value>(slot: Value | Overlay): Value =>
  (slot instanceof Overlay ? slot.plain() : slot) as Value;

export const ABSENT = Symbol("absent");

export function slotAt(base: object, layer: Fields | undefined, key: string): unknown {
  if (layer !== undefined) {
    if (layer.writes.has(key)) return layer.writes.get(key);
    if (layer.removed?.has(key)) return ABSENT;
  }
  if (base instanceof Overlay) return slotAt(base.under, base.edits, key);
  return Object.hasOwn(base, key) ? (base as Record<string, unknown>)[key] : ABSENT;
}

export const hasSlot = (base: object, layer: Fields | undefined, key: string): boolean =>
  slotAt(base, layer, key) !== ABSENT;

/** An object's slots as a plain object, in the key order that plain code would have given. */
export function slotsOf(base: object, layer: Fields | undefined): Record<string, unknown> {
  const slots =
    base instanceof Overlay
      ? slotsOf(base.under, base.edits)
      : copyFields(base as Record<string, unknown>);
  if (layer !== undefined) {
    for (const key of layer.removed ?? []) delete slots[key];
    for (const [key, slot] of layer.writes) setOwn(slots, key, slot);
  }
  return slots;
}
