import { ABSENT, copyLayer, type Fields, hasSlot, Overlay, slotAt, slotsOf } from "./fields.js";
import type { Container } from "./node.js";
import { data, ProxyNode } from "./proxy-node.js";
import type { World } from "./world.js";

// Listing a large collection is slow in V8, and a base never changes, so it is listed once.
const LARGE = 64;
const listings = new WeakMap<object, { keys: string[]; slots: unknown[] }>();

export class ObjectNode extends ProxyNode implements ProxyHandler<object> {
  declare layer: Fields | undefined;

  // oxlint-disable-next-line no-useless-constructor -- see `Node`
  constructor(world: World, base: Container) {
    super(world, base);
  }

  /** The keys and their slots, in order. The arrays are shared and must not be changed. */
  listing(): { keys: string[]; slots: unknown[] } {
    const known = this.layer === undefined ? listings.get(this.base) : undefined;
    if (known) return known;
    const isPlain = this.layer === undefined && !(this.base instanceof Overlay);
    const source = isPlain ? this.base : slotsOf(this.base, this.layer);
    const keys = Object.keys(source);
    const listing = { keys, slots: keys.map((key) => (source as Record<string, unknown>)[key]) };
    if (this.layer === undefined && keys.length >= LARGE) listings.set(this.base, listing);
    return listing;
  }

  get(_: object, key: string | symbol): unknown {
    if (this.layer === undefined) {
      // Most reads are of text or a number, which no object inherits, so nothing more is asked.
      const field = (this.base as Record<string | symbol, unknown>)[key];
      if (typeof field === "string" || typeof field === "number") return field;
    }
    const slot = typeof key === "string" ? slotAt(this.base, this.layer, key) : ABSENT;
    if (slot === ABSENT) return this.inherited(Object.prototype, key);
    return typeof slot === "object" ? this.world.read(slot, this, key as string) : slot;
  }

  set(_: object, key: string | symbol, value: unknown): boolean {
    if (typeof key !== "string") return false;
    this.writable(copyLayer).writes.set(key, this.world.store(value, this, key));
    return true;
  }

  deleteProperty(_: object, key: string | symbol): boolean {
    if (typeof key !== "string" || !hasSlot(this.base, this.layer, key)) return true;
    const layer = this.writable(copyLayer);
    layer.writes.delete(key);
    if (hasSlot(this.base, undefined, key)) (layer.removed ??= new Set()).add(key);
    return true;
  }

  has(_: object, key: string | symbol): boolean {
    if (key in Object.prototype) return true;
    return typeof key === "string" && hasSlot(this.base, this.layer, key);
  }

  ownKeys(): string[] {
    return this.listing().keys;
  }

  getOwnPropertyDescriptor(target: object, key: string | symbol): PropertyDescriptor | undefined {
    if (typeof key !== "string" || !hasSlot(this.base, this.layer, key)) return undefined;
    return data(this.get(target, key));
  }
}
