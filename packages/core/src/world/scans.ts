import type { ArrayNode } from "./array-node.js";
import { nodeOf } from "./node.js";

type Visit = (item: unknown, index: number, array: object) => unknown;
type Scan = (node: ArrayNode, visit: Visit) => unknown;

/** For an index that was within the array as the scan began. Only a write can have emptied it. */
const stillHolds = (node: ArrayNode, at: number): boolean =>
  node.layer === undefined || node.holds(at);

/** The index of the first item for which `visit` is truthy. Only `find` and its kin see holes. */
function search(node: ArrayNode, visit: Visit, seesHoles = false): number {
  for (let at = 0, { length } = node; at < length; at++) {
    if ((seesHoles || stillHolds(node, at)) && visit(node.at(at), at, node.proxy)) return at;
  }
  return -1;
}

const scans = {
  filter(node, visit) {
    const kept: unknown[] = [];
    for (let at = 0, { length } = node; at < length; at++) {
      if (!stillHolds(node, at)) continue;
      const item = node.at(at);
      if (visit(item, at, node.proxy)) kept.push(item);
    }
    return kept;
  },
  map(node, visit) {
    const mapped: unknown[] = [];
    const { length } = node;
    search(node, (item, at, array) => void (mapped[at] = visit(item, at, array)));
    mapped.length = length;
    return mapped;
  },
  find(node, visit) {
    let last: unknown;
    const at = search(node, (item, index, array) => visit((last = item), index, array), true);
    return at < 0 ? undefined : last;
  },
  findIndex: (node, visit) => search(node, visit, true),
  some: (node, visit) => search(node, visit) >= 0,
  every: (node, visit) => search(node, (item, at, array) => !visit(item, at, array)) < 0,
  forEach: (node, visit) => void search(node, (item, at, array) => void visit(item, at, array)),
} satisfies Record<string, Scan>;

function asMethod(name: keyof typeof scans): unknown {
  return function (this: unknown, ...args: unknown[]): unknown {
    const node = nodeOf(this);
    const [visit] = args;
    return node && Array.isArray(this) && typeof visit === "function" && args.length === 1
      ? scans[name](node as ArrayNode, visit as Visit)
      : Reflect.apply(Array.prototype[name], this, args);
  };
}

/** Array methods that skip the proxy. V8's own ask it twice for each item, by the index as text. */
export const SCANS = new Map<string | symbol, unknown>(
  (Object.keys(scans) as (keyof typeof scans)[]).map((name) => [name, asMethod(name)]),
);
