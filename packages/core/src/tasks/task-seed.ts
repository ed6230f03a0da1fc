import { patchedCopy } from "../changes/draft-of.js";
import { toPatch } from "../changes/patch.js";
import type { JsonObject, PatchOperation } from "../json/json-value.js";
import type { Limits } from "../limits.js";
import { updateAliases } from "../world/aliases.js";
import { adoptSeed, createSeed } from "../world/seed.js";
import { View } from "../world/snapshot.js";
import { World } from "../world/world.js";
import { withWorldGlobals } from "../world/world-globals.js";

/** The world that a task starts from: a seed that many tasks share, plus a patch. */
export type TaskSeed = {
  base: JsonObject;
  patch: PatchOperation[];
  /** `base` with `patch` applied. It shares with `base` all that the patch leaves alone. */
  world: JsonObject;
};

export const sharedSeed = (base: JsonObject): TaskSeed => ({ base, patch: [], world: base });

/** The seed after `edit` has changed a private copy of its world. It costs what is touched. */
export function editSeed(seed: TaskSeed, edit: (state: object) => void, limits: Limits): TaskSeed {
  const world = new World(seed.world).begin();
  withWorldGlobals(edit, () => edit(world.state));
  const patch = toPatch(world.commit(), limits);
  if (patch.length === 0) return seed;
  updateAliases(world);
  const copies = new Map<object, unknown>();
  const plain = new View(world, false, copies).plain(world.seed) as JsonObject;
  // These are all that is new, which saves looking through each table for it.
  for (const made of [...copies.values(), ...world.adopted.values()]) Object.freeze(made);
  return {
    base: seed.base,
    patch: [...seed.patch, ...patch],
    world: world.aliases.size > 0 ? createSeed(plain, limits) : adoptSeed(plain),
  };
}

/** A stored run's seed. `base` is a seed that was read from JSON, and so has no aliases. */
export function patchedSeed(base: JsonObject, patch: PatchOperation[]): TaskSeed {
  if (patch.length === 0) return sharedSeed(base);
  return { base, patch, world: adoptSeed(patchedCopy(base, patch)) };
}
