import { nodeOf } from "./node.js";
import { ObjectNode } from "./object-node.js";
import { unwrap } from "./snapshot.js";

type Clone = <Value>(value: Value, options?: never) => Value;

const acceptingProxies =
  (clone: Clone): Clone =>
  (value, options) =>
    clone(unwrap(value, new Map()) as typeof value, options);

function objectNodeOf(value: unknown): ObjectNode | undefined {
  const node = nodeOf(value);
  return node instanceof ObjectNode ? node : undefined;
}

/** Drop-ins for the globals that refuse a world's proxies, or that list them slowly. */
export const fastGlobals = {
  structuredClone: acceptingProxies(globalThis.structuredClone),
  keys(this: void, value: object): string[] {
    return objectNodeOf(value)?.listing().keys.slice() ?? Object.keys(value);
  },
  values(this: void, value: object): unknown[] {
    const node = objectNodeOf(value);
    if (!node) return Object.values(value);
    const { keys, slots } = node.listing();
    return keys.map((key, at) => node.world.read(slots[at], node, key));
  },
  entries(this: void, value: object): [string, unknown][] {
    const node = objectNodeOf(value);
    if (!node) return Object.entries(value);
    const { keys, slots } = node.listing();
    return keys.map((key, at) => [key, node.world.read(slots[at], node, key)]);
  },
};

type Lock = (value: unknown) => unknown;

/** A proxy can only be locked through a target of its own, which every read would pay for. */
const sparingProxies =
  (lock: Lock): Lock =>
  (value) =>
    nodeOf(value) ? value : lock(value);

/** Wraps a built-in function, and returns a function that puts it back. */
function wrap<Builtin>(
  owner: object,
  name: string,
  around: (inner: Builtin) => Builtin,
): () => void {
  const original = Reflect.get(owner, name) as Builtin;
  const replacement = around(original);
  Reflect.set(owner, name, replacement);
  return () => {
    if (Reflect.get(owner, name) === replacement) Reflect.set(owner, name, original);
  };
}

let holders = 0;
let restores: (() => void)[] = [];

/**
 * Makes `structuredClone`, `Object.freeze` and its kin accept proxies until the returned function
 * is called. It covers code that Silo did not compile: a custom harness's tools, and npm packages.
 */
export function holdStructuredClone(): () => void {
  if (holders++ === 0) {
    restores = [
      wrap(globalThis, "structuredClone", acceptingProxies),
      ...["freeze", "seal", "preventExtensions"].map((name) => wrap(Object, name, sparingProxies)),
    ];
  }
  return () => {
    if (--holders === 0) for (const restore of restores) restore();
  };
}
