import type { Path } from "../json/json-value.js";
import { type Fields, slotAt } from "./fields.js";
import { indexesOf, type Items, itemsFrom } from "./items.js";
import { type Container, isObject } from "./node.js";
import type { World } from "./world.js";

/**
 * Where each of `bases`, and each object above them, now stands: one path for each slot that holds
 * it. Only the objects that they were ever linked to are searched.
 */
export function placesOf(world: World, bases: Iterable<object>): Map<object, Path[]> {
  const reached = new Set(bases);
  // An array's items move about, so it has no keys here, and is searched for all that was reached.
  const keysBelow = new Map<object, Set<string>>();
  for (const base of reached) {
    const node = world.node(base as Container);
    world.linkAliases(node);
    node.forEachLink((parent, key) => {
      world.list(parent);
      if (!keysBelow.has(parent.base)) keysBelow.set(parent.base, new Set());
      keysBelow.get(parent.base)?.add(key);
      reached.add(parent.base);
    });
  }
  const found = new Map<object, Path[]>();
  const visit = (slot: unknown, path: Path): void => {
    if (!isObject(slot) || found.get(slot)?.push(path)) return;
    found.set(slot, [path]);
    const keys = keysBelow.get(slot);
    if (!keys) return;
    const { base, layer } = world.node(slot as Container);
    if (Array.isArray(base)) {
      const items = itemsFrom(base, layer as Items | undefined);
      for (const at of indexesOf(items, reached)) visit(items[at], path.concat(at));
    } else
      for (const key of keys)
        visit(slotAt(base, layer as Fields | undefined, key), path.concat(key));
  };
  visit(world.seed, []);
  return found;
}
