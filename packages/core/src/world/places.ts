import type { Path } from "../json/json-value.js";
import { indexesOf, type Items, itemsFrom } from "./items.js";
import { type Container, isObject, type Node, slotAt } from "./node.js";
import type { World } from "./world.js";

/**
 * Where each of `bases`, and each object above them, now stands: one path for each slot that holds
 * it. Only the objects that they were ever linked to are searched.
 */
export function placesOf(world: World, bases: Iterable<object>): Map<object, Path[]> {
  const reached = new Set([...bases].map((base) => world.node(base as Container)));
  // An object's children go by key, and an array's by base.
  const children = new Map<Node, Set<unknown>>();
  for (const node of reached) {
    world.linkAliases(node);
    node.forEachLink((parent, key) => {
      reached.add(parent);
      const known = children.get(parent) ?? new Set();
      children.set(parent, known.add(Array.isArray(parent.base) ? node.base : key));
    });
  }
  const found = new Map<object, Path[]>();
  const visit = (slot: unknown, path: Path): void => {
    if (!isObject(slot) || found.get(slot)?.push(path)) return;
    found.set(slot, [path]);
    const node = world.nodes.get(slot);
    const below = node && children.get(node);
    if (!below) return;
    if (Array.isArray(slot)) {
      const items = itemsFrom(slot, node.layer as Items | undefined);
      for (const at of indexesOf(items, below)) visit(items[at], [...path, at]);
    } else {
      for (const key of below as Set<string>) {
        visit(slotAt(node.base, node.layer, key), [...path, key]);
      }
    }
  };
  visit(world.seed, []);
  return found;
}
