import { statSync } from "node:fs";
import type { JsonObject } from "@burn0/silo-core";
import { readSeed } from "@burn0/silo-runner";
import { readSeedPatch, snapshotPath, type StoredSeed } from "@burn0/silo-runner/internal";
import { patchedSeed } from "@burn0/silo-core/internal";

let last: { key: string; seed: JsonObject | undefined } | undefined;

/** A run's seed, which must not be written to. An eval's runs share a base, so the last is kept. */
export function sharedSeed(root: string, run: StoredSeed): JsonObject | undefined {
  const { seedHash } = run;
  if (!/^[0-9a-f]+$/.test(seedHash)) return undefined;
  const path = snapshotPath(root, seedHash);
  const key = `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`;
  if (last?.key !== key) last = { key, seed: readSeed(root, { seedHash }) };
  const patch = readSeedPatch(root, run);
  return last.seed && patch && patchedSeed(last.seed, patch).world;
}
