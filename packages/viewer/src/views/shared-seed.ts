import { statSync } from "node:fs";
import type { JsonObject } from "@burn0/silo-core";
import { readSeed } from "@burn0/silo-runner";
import { snapshotPath } from "@burn0/silo-runner/internal";

let last: { key: string; seed: JsonObject | undefined } | undefined;

/** A run's seed, which must not be written to. An eval's runs share one, so the last is kept. */
export function sharedSeed(root: string, run: { seedHash: string }): JsonObject | undefined {
  if (!/^[0-9a-f]+$/.test(run.seedHash)) return undefined;
  const path = snapshotPath(root, run.seedHash);
  const key = `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`;
  if (last?.key !== key) last = { key, seed: readSeed(root, run) };
  return last.seed;
}
