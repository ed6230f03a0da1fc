import { hasItem, itemAt, type Items, itemsFrom, lengthOf, reach } from "./items.js";
import { type Container, isObject, type Node } from "./node.js";
import { data, ProxyNode } from "./proxy-node.js";
import { SCANS } from "./scans.js";
import type { World } from "./world.js";

function indexOf(key: string | symbol): number {
  if (typeof key !== "string") return -1;
  const first = key.charCodeAt(0);
  if (!(first >= 48 && first <= 57)) return -1;
  const index = Number(key);
  return index >>> 0 === index && String(index) === key ? index : -1;
}

export class ArrayNode extends ProxyNode implements ProxyHandler<object> {
  declare readonly base: unknown[];
  declare layer: Items | undefined;
  /**
   * The nodes of the base's items, by index, while this array is the only way to reach them. The
   * world's map then need not list them, which would be most of the cost of a scan.
   */
  declare private unlisted: (Node | undefined)[] | undefined;

  constructor(world: World, base: unknown[]) {
    super(world, base);
    // Only a seed's arrays are frozen. One that a tool made may hold objects from anywhere.
    this.unlisted = world.isTree && !Object.isExtensible(base) ? [] : undefined;
  }

  get length(): number {
    return lengthOf(this.base, this.layer);
  }

  holds(index: number): boolean {
    return hasItem(this.base, this.layer, index);
  }

  at(index: number): unknown {
    const { world, layer, unlisted } = this;
    const slot = itemAt(this.base, layer, index);
    if (!unlisted || !isObject(slot) || (layer !== undefined && index >= layer.kept)) {
      return world.read(slot, this, "");
    }
    if (unlisted.length === 0) unlisted.length = this.base.length;
    let node = unlisted[index];
    if (node === undefined) {
      node = unlisted[index] = world.create(slot as Container);
      node.link(this, "");
    }
    return node.proxy;
  }

  /** The layer to write to, with `index` in its tail. */
  private writableFrom(index: number): Items {
    const layer = this.writable<Items>((old) => ({
      kept: old?.kept ?? this.base.length,
      tail: [...(old?.tail ?? [])],
    }));
    if (index < layer.kept) {
      for (const node of this.unlisted ?? []) if (node) this.world.list(node);
      this.unlisted = undefined;
    }
    reach(this.base, layer, index);
    return layer;
  }

  get(_: object, key: string | symbol): unknown {
    if (key === "length") return this.length;
    const index = indexOf(key);
    if (index >= 0) return this.at(index);
    return SCANS.get(key) ?? this.inherited(Array.prototype, key);
  }

  set(_: object, key: string | symbol, value: unknown): boolean {
    if (key === "length") {
      const { kept, tail } = this.writableFrom(Number(value) || 0);
      tail.length = Number(value) - kept;
      return true;
    }
    const index = indexOf(key);
    if (index < 0) {
      throw new TypeError(`An array in the world cannot hold the property "${String(key)}".`);
    }
    const { kept, tail } = this.writableFrom(index);
    tail[index - kept] = this.world.store(value, this, "");
    return true;
  }

  deleteProperty(_: object, key: string | symbol): boolean {
    const index = indexOf(key);
    if (index < 0) return key !== "length";
    const { kept, tail } = this.writableFrom(index);
    return Reflect.deleteProperty(tail, index - kept);
  }

  has(_: object, key: string | symbol): boolean {
    const index = indexOf(key);
    return index < 0 ? key in Array.prototype : this.holds(index);
  }

  ownKeys(): (string | symbol)[] {
    return Reflect.ownKeys(itemsFrom(this.base, this.layer));
  }

  getOwnPropertyDescriptor(_: object, key: string | symbol): PropertyDescriptor | undefined {
    if (key === "length") return { ...data(this.length), enumerable: false, configurable: false };
    const index = indexOf(key);
    return index >= 0 && this.holds(index) ? data(this.at(index)) : undefined;
  }
}
