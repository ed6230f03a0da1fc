import { ABSENT, type Container, type Fields, NODE, Node, slotAt, slotsOf } from "./node.js";
import { snapshot } from "./snapshot.js";
import type { World } from "./world.js";

function toJSON(this: object): unknown {
  return snapshot(this);
}

// A proxy's target is only a stand-in. console.log reads the target, so it gets a hook there.
const INSPECT = Symbol.for("nodejs.util.inspect.custom");
const OBJECT_TARGET = { [INSPECT]: toJSON };
const ARRAY_TARGET = Object.assign([], { [INSPECT]: toJSON });

const data = (value: unknown): PropertyDescriptor => ({
  value,
  writable: true,
  enumerable: true,
  configurable: true,
});

/** A node is its own proxy handler, so that reading a record costs two small allocations. */
abstract class ProxyNode extends Node {
  abstract set(target: object, key: string | symbol, value: unknown): boolean;

  protected inherited(prototype: object, key: string | symbol): unknown {
    if (key === NODE) return this;
    // JSON.stringify then reads untouched parts straight from the seed.
    if (key === "toJSON") return toJSON;
    return Reflect.get(prototype, key, this.proxy);
  }

  defineProperty(target: object, key: string | symbol, descriptor: PropertyDescriptor): boolean {
    return "value" in descriptor && this.set(target, key, descriptor.value);
  }

  preventExtensions(): boolean {
    throw new TypeError("The world's objects cannot be frozen or sealed. Freeze a copy instead.");
  }

  setPrototypeOf(): boolean {
    return false;
  }
}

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

function indexOf(key: string | symbol): number {
  if (typeof key !== "string") return -1;
  const first = key.charCodeAt(0);
  if (!(first >= 48 && first <= 57)) return -1;
  const index = Number(key);
  return index >>> 0 === index && String(index) === key ? index : -1;
}

export class ArrayNode extends ProxyNode implements ProxyHandler<object> {
  readonly proxy: object = new Proxy(ARRAY_TARGET, this);

  private get items(): unknown[] {
    return (this.layer ?? this.base) as unknown[];
  }

  private writableItems(): unknown[] {
    return this.writable<unknown[]>((layer) => [...(layer ?? (this.base as unknown[]))]);
  }

  get(_: object, key: string | symbol): unknown {
    if (key === "length") return this.items.length;
    const index = indexOf(key);
    if (index < 0) return this.inherited(Array.prototype, key);
    return this.world.read(this.items[index], this, "");
  }

  set(_: object, key: string | symbol, value: unknown): boolean {
    if (key === "length") {
      this.writableItems().length = value as number;
      return true;
    }
    const index = indexOf(key);
    if (index < 0) {
      throw new TypeError(`An array in the world cannot hold the property "${String(key)}".`);
    }
    this.writableItems()[index] = this.world.store(value, this, "");
    return true;
  }

  deleteProperty(_: object, key: string | symbol): boolean {
    const index = indexOf(key);
    if (index >= 0) Reflect.deleteProperty(this.writableItems(), index);
    return key !== "length";
  }

  has(_: object, key: string | symbol): boolean {
    return key in this.items;
  }

  ownKeys(): (string | symbol)[] {
    return Reflect.ownKeys(this.items);
  }

  getOwnPropertyDescriptor(target: object, key: string | symbol): PropertyDescriptor | undefined {
    if (!Object.hasOwn(this.items, key)) return undefined;
    const descriptor = data(this.get(target, key));
    return key === "length"
      ? { ...descriptor, enumerable: false, configurable: false }
      : descriptor;
  }
}

export function createNode(world: World, base: Container): Node {
  return Array.isArray(base) ? new ArrayNode(world, base) : new ObjectNode(world, base);
}
