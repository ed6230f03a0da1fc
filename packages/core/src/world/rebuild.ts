import { applyPatch } from "../changes/patch.js";
import { cloneJson } from "../json/copy-json.js";
import type { PatchOperation } from "../json/json-value.js";
import { type AliasRecord, joinAliases, putAt } from "./aliases.js";
import { type Node, nodeOf } from "./node.js";
import { aliasRecordOf } from "./seed.js";
import type { World } from "./world.js";

type Recorded = { patch: readonly PatchOperation[]; aliases?: AliasRecord };

/** Makes a fresh world what the recorded steps left it. */
export function rebuild(world: World, steps: readonly Recorded[]): void {
  const writes = steps.filter(({ patch, aliases }) => patch.length > 0 || aliases);
  if (writes.length === 0) return;
  const { state } = world.begin();
  // A patch lists a change once for each place, so each place needs a copy until all are applied.
  for (const [base, [, ...others]] of world.aliases) {
    for (const path of others) putAt(state, path, cloneJson(base));
  }
  const record = { ...aliasRecordOf(world.seed) };
  for (const { patch, aliases } of writes) {
    applyPatch(state, patch);
    Object.assign(record, aliases);
    world.commit();
    world.begin();
  }
  world.aliases.clear();
  for (const [object, paths] of joinAliases(state, record)) {
    world.aliases.set((nodeOf(object) as Node).base, paths);
  }
  world.commit();
}
