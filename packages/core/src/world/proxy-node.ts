import { type Container, NODE, Node } from "./node.js";
import { snapshot } from "./snapshot.js";
import type { World } from "./world.js";

function toJSON(this: object): unknown {
  return snapshot(this);
}

// A proxy's target is only a stand-in. console.log reads the target, so it gets a hook there.
const INSPECT = Symbol.for("nodejs.util.inspect.custom");
const OBJECT_TARGET = { [INSPECT]: toJSON };
const ARRAY_TARGET = Object.assign([], { [INSPECT]: toJSON });

export const data = (value: unknown): PropertyDescriptor => ({
  value,
  writable: true,
  enumerable: true,
  configurable: true,
});

/** A node is its own proxy handler, so that reading a record costs two small allocations. */
export abstract class ProxyNode extends Node {
  declare readonly proxy: object;

  constructor(world: World, base: Container) {
    super(world, base);
    this.proxy = new Proxy(Array.isArray(base) ? ARRAY_TARGET : OBJECT_TARGET, this);
  }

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
