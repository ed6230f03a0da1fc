import type { JsonObject, PatchOperation } from "../json/json-value.js";
import { applyPatch, parsePointer } from "./patch.js";

export type Draft = {
  world: JsonObject;
  /** Call it before applying an operation to `world`. */
  prepare(operation: PatchOperation): void;
};

/** A world that can be patched while the seed stays as it is. It copies only what is on a path. */
export function draftOf(seed: JsonObject): Draft {
  const world = { ...seed };
  const copies = new WeakSet<object>();
  return {
    world,
    prepare({ path }) {
      let parent = world;
      for (const key of parsePointer(path).slice(0, -1)) {
        let child = Object.hasOwn(parent, key) ? parent[key] : undefined;
        if (typeof child !== "object" || child === null) return;
        if (!copies.has(child)) {
          parent[key] = child = Array.isArray(child) ? [...child] : { ...child };
          copies.add(child);
        }
        parent = child as JsonObject;
      }
    },
  };
}

/** `seed` with a recorded patch applied. It shares with `seed` all that the patch leaves alone. */
export function patchedCopy(seed: JsonObject, patch: readonly PatchOperation[]): JsonObject {
  const draft = draftOf(seed);
  for (const operation of patch) {
    draft.prepare(operation);
    applyPatch(draft.world, [operation]);
  }
  return draft.world;
}
