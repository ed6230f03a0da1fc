import { patchedCopy } from "../changes/draft-of.js";
import { toPatch } from "../changes/patch.js";
import type { JsonObject, PatchOperation } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { updateAliases } from "../world/aliases.js";
import { copyLayer, type Fields, Overlay, plainOf, slotAt } from "../world/fields.js";
import { isObject } from "../world/node.js";
import { adoptSeed, createSeed } from "../world/seed.js";
import { View } from "../world/snapshot.js";
import { type Seed, World } from "../world/world.js";
import { withWorldGlobals } from "../world/world-globals.js";

/** The world that a task starts from: a seed that many tasks share, plus a patch. */
export class TaskSeed {
  readonly base: JsonObject;
  readonly patch: PatchOperation[];
  /** `base` with `patch` applied, for a world to start from. */
  readonly start: Seed;

  constructor(base: JsonObject, patch: PatchOperation[], start: Seed) {
    this.base = base;
    this.patch = patch;
    this.start = start;
  }

  /** The same as plain data. It copies each table that the patch edits, and shares the rest. */
  get world(): JsonObject {
    return this.start instanceof Overlay ? adoptSeed(plainOf<JsonObject>(this.start)) : this.start;
  }
}

export const sharedSeed = (base: JsonObject): TaskSeed => new TaskSeed(base, [], base);

/** What `slot` has become, with an overlay for each object that was touched. */
function overlaid(view: View, slot: unknown): unknown {
  const node = view.touched(slot);
  if (!node && slot instanceof Overlay) return slot;
  if (!node || Array.isArray(slot)) return view.plain(slot);
  const edits = copyLayer(node.layer as Fields | undefined);
  for (const key of new Set([...edits.writes.keys(), ...((node.below ?? []) as Set<string>)])) {
    const child = slotAt(node.base, edits, key);
    if (isObject(child)) edits.writes.set(key, overlaid(view, child));
  }
  const under = node.base instanceof Overlay ? node.base : node.world.plainForm(node.base);
  return new Overlay(under as object, edits);
}

/** The seed after `edit` has changed a private copy of its world. It costs what is touched. */
export function editSeed(seed: TaskSeed, edit: (state: object) => void, limits: Limits): TaskSeed {
  const world = new World(seed.start).begin();
  withWorldGlobals(edit, () => edit(world.state));
  const patch = toPatch(world.commit(), limits);
  if (patch.length === 0) return seed;
  updateAliases(world);
  const copies = new Map<object, unknown>();
  const view = new View(world, false, copies);
  const start =
    world.aliases.size > 0
      ? createSeed(view.plain(world.seed), limits)
      : (overlaid(view, world.seed) as Overlay);
  // These are all that is new, which saves looking through each table for it.
  for (const made of [...copies.values(), ...world.adopted.values()]) Object.freeze(made);
  return new TaskSeed(seed.base, [...seed.patch, ...patch], start);
}

/** A stored run's seed. `base` is a seed that was read from JSON, and so has no aliases. */
export function patchedSeed(base: JsonObject, patch: PatchOperation[]): TaskSeed {
  if (patch.length === 0) return sharedSeed(base);
  return new TaskSeed(base, patch, adoptSeed(patchedCopy(base, patch)));
}
