import { applyPatch, type JsonObject, SiloError } from "@burn0/silo-core";
import { foldTrace } from "@burn0/silo-core/internal";
import { readRun, recordOf } from "../runs/read-run.js";
import { readTrace } from "../runs/read-trace.js";
import { lostSeedFile, readSeed, readSeedPatch } from "../runs/snapshots.js";

/** The world of a stored run after `step` calls: 0 is the seed, and the default is the end. */
export function worldAt(root: string, runDir: string, step?: number): JsonObject {
  const record = recordOf(readRun(runDir));
  const entries = foldTrace(readTrace(runDir).events);
  const last = entries.at(-1)?.calls ?? 0;
  if (step !== undefined && !(Number.isInteger(step) && step >= 0 && step <= last)) {
    throw new SiloError(
      "invalid_option",
      `Run ${record.runId} has steps 0 to ${last}, and no step ${step}.`,
    );
  }
  const world = readSeed(root, record);
  if (!world) {
    const cure = readSeedPatch(root, record) ? " Any run of the same data stores it again." : "";
    throw new SiloError(
      "snapshot_not_found",
      `The world that run ${record.runId} started from, ${lostSeedFile(root, record)}, is missing or damaged.${cure}`,
    );
  }
  for (const { calls, patch } of entries) if (calls <= (step ?? last)) applyPatch(world, patch);
  return world;
}
