import { sameJson } from "../changes/same-items.js";
import { formatPath } from "../json/copy-json.js";
import type { Container } from "./node.js";
import { placesOf } from "./places.js";
import type { World } from "./world.js";

const contentsOf = (own: object): unknown[] =>
  Array.isArray(own) ? own.slice() : [...Object.keys(own), ...(Object.values(own) as unknown[])];

// Not kept by episode, so that none is blamed for what another did to a module's object.
const lastSeen = new WeakMap<object, unknown[]>();

function hasChanged(own: object): boolean {
  const [old = [], now] = [lastSeen.get(own), contentsOf(own)];
  if (old.length === now.length && old.every((held, at) => Object.is(held, now[at]))) return false;
  lastSeen.set(own, now);
  return true;
}

/** The world keeps a copy of what a tool stores, so a later write to the original would be lost. */
export class LostWrites {
  private readonly copies = new Map<object, Container>();

  /** The originals that were written to since this was last asked. */
  changed(): object[] {
    return [...this.copies.keys()].filter(hasChanged);
  }

  /** After a commit, throws unless each of `changed` was stored again, or its copy is gone. */
  check(world: World, changed: object[]): void {
    for (const own of world.adopted.keys()) lastSeen.set(own, contentsOf(own));
    for (const own of changed) {
      const copy = this.copies.get(own) as Container;
      if (world.adopted.has(own) || sameJson(own, world.node(copy).proxy)) continue;
      const [path] = placesOf(world, [copy]).get(copy) ?? [];
      if (!path) continue;
      const where = formatPath("state", path);
      throw new TypeError(
        `It changed an object that an earlier call stored as ${where}. The world holds a copy of that object, so the change would be lost. Read ${where} again in each call.`,
      );
    }
    for (const [own, copy] of world.adopted) this.copies.set(own, copy);
  }
}
