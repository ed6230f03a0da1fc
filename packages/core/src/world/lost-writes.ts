import { sameJson } from "../changes/same-items.js";
import { formatPath } from "../json/copy-json.js";
import type { Container } from "./node.js";
import { placesOf } from "./places.js";
import type { World } from "./world.js";

function contentsOf(own: object): unknown[] {
  if (Array.isArray(own)) return own.slice();
  const contents: unknown[] = [];
  for (const key in own) contents.push(key, own[key as keyof object]);
  return contents;
}

/** Every call asks this of everything stored so far, so it copies nothing. */
function holds(own: object, contents: unknown[]): boolean {
  if (Array.isArray(own)) {
    return own.length === contents.length && own.every((item, at) => item === contents[at]);
  }
  let at = 0;
  for (const key in own) {
    if (contents[at++] !== key || contents[at++] !== own[key as keyof object]) return false;
  }
  return at === contents.length;
}

type Stored = { own: object; copy: Container; contents: unknown[] };

// Shared by all episodes, so that none is blamed for what another did to a module's object.
const lastSeen = new WeakMap<object, unknown[]>();

function remember(own: object): unknown[] {
  const contents = contentsOf(own);
  lastSeen.set(own, contents);
  return contents;
}

/** The world keeps a copy of what a tool stores, so a later write to the original would be lost. */
export class LostWrites {
  private readonly stored = new Map<object, Stored>();

  /** The originals that were written to since this was last asked. */
  changed(): Stored[] {
    const changed: Stored[] = [];
    for (const entry of this.stored.values()) {
      if (holds(entry.own, entry.contents)) continue;
      if (!holds(entry.own, lastSeen.get(entry.own) ?? [])) changed.push(entry);
      entry.contents = remember(entry.own);
    }
    return changed;
  }

  /** After a commit, throws unless each of `changed` was stored again, or its copy is gone. */
  check(world: World, changed: Stored[]): void {
    for (const { own, copy } of changed) {
      if (world.adopted.has(own) || sameJson(own, world.node(copy).proxy)) continue;
      const [path] = placesOf(world, [copy]).get(copy) ?? [];
      if (!path) continue;
      const where = formatPath("state", path);
      throw new TypeError(
        `It changed an object that an earlier call stored as ${where}. The world holds a copy of that object, so the change would be lost. Read ${where} again in each call.`,
      );
    }
    for (const [own, copy] of world.adopted)
      this.stored.set(own, { own, copy, contents: remember(own) });
  }
}
