import { ABSENT, type Fields, slotAt, slotsOf } from "./node.js";
import { data, OBJECT_TARGET, ProxyNode } from "./proxy-node.js";

const copyFields = (layer: Fields | undefined): Fields => ({
  writes: new Map(layer?.writes),
  removed: new Set(layer?.removed),
});

// Listing a large collection is slow in V8, and a base never changes, so it is listed once.
const LARGE = 64;
const listings = new WeakMap<object, { keys: string[]; slots: unknown[] }>();

export class ObjectNode extends ProxyNode implements ProxyHandler<object> {
  readonly proxy: object = new Proxy(OBJECT_TARGET, this);

  /** The keys and their slots, in order. The arrays are shared and must not be changed. */
  listing(): { keys: string[]; slots: unknown[] } {
    const known = this.layer === undefined ? listings.get(this.base) : undefined;
    if (known) return known;
    const source = this.layer === undefined ? this.base : slotsOf(this.base, this.layer);
    const keys = Object.keys(source);
    const listing = { keys, slots: keys.map((key) => (source as Record<string, unknown>)[key]) };
    if (this.layer === undefined && keys.length >= LARGE) listings.set(this.base, listing);
    return listing;
  }

  get(_: object, key: string | symbol): unknown {
    const slot = typeof key === "string" ? slotAt(this.base, this.layer, key) : ABSENT;
    if (slot === ABSENT) return this.inherited(Object.prototype, key);
    return typeof slot === "object" ? this.world.read(slot, this, key as string) : slot;
  }

  set(_: object, key: string | symbol, value: unknown): boolean {
    if (typeof key !== "string") return false;
    this.writable(copyFields).writes.set(key, this.world.store(value, this, key));
    return true;
  }

  deleteProperty(_: object, key: string | symbol): boolean {
    if (typeof key !== "string" || slotAt(this.base, this.layer, key) === ABSENT) return true;
    const { writes, removed } = this.writable(copyFields);
    writes.delete(key);
    if (Object.hasOwn(this.base, key)) removed.add(key);
    return true;
  }

  has(_: object, key: string | symbol): boolean {
    if (key in Object.prototype) return true;
    return typeof key === "string" && slotAt(this.base, this.layer, key) !== ABSENT;
  }

  ownKeys(): string[] {
    return this.listing().keys;
  }

  getOwnPropertyDescriptor(target: object, key: string | symbol): PropertyDescriptor | undefined {
    if (typeof key !== "string" || slotAt(this.base, this.layer, key) === ABSENT) return undefined;
    return data(this.get(target, key));
  }
}
