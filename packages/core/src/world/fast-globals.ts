import { DEFAULT_LIMITS } from "../limits.js";
import { isObject, nodeOf } from "./node.js";
import { ObjectNode } from "./object-node.js";
import { QuickCopy } from "./quick-copy.js";
import { unwrap } from "./snapshot.js";

type Clone = <Value>(value: Value, options?: never) => Value;

const acceptingProxies =
  (clone: Clone): Clone =>
  (value, options) => {
    const isQuick = isObject(value) && options === undefined;
    const copy = isQuick ? new QuickCopy().of(value, DEFAULT_LIMITS.jsonDepth) : undefined;
    return (copy ?? clone(unwrap(value, new Map()), options)) as typeof value;
  };

type Lock = (value: unknown) => unknown;

/** A proxy can only be locked through a target of its own, which every read would pay for. */
const sparingProxies =
  (lock: Lock): Lock =>
  (value) =>
    nodeOf(value) ? value : lock(value);

function objectNodeOf(value: unknown): ObjectNode | undefined {
  const node = nodeOf(value);
  return node instanceof ObjectNode ? node : undefined;
}

/** Drop-ins for the globals that refuse a world's proxies, or that list them slowly. */
export const fastGlobals = {
  structuredClone: acceptingProxies(globalThis.structuredClone),
  freeze: sparingProxies(Object.freeze),
  seal: sparingProxies(Object.seal),
  preventExtensions: sparingProxies(Object.preventExtensions),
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
