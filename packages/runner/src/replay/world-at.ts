import { applyPatch, type JsonObject, SiloError } from "@burn0/silo-core";
import { readRun, recordOf } from "../runs/read-run.js";
import { readTrace } from "../runs/read-trace.js";
import { readSeed } from "../runs/snapshots.js";
import { stepsOf } from "./steps.js";

/** The world of a stored run after `step` calls: 0 is the seed, and the default is the end. */
export function worldAt(root: string, runDir: string, step?: number): JsonObject {
  const record = recordOf(readRun(runDir));
  const steps = stepsOf(readTrace(runDir).events);
  if (step !== undefined && !(Number.isInteger(step) && step >= 0 && step <= steps.length)) {
    throw new SiloError(
      "invalid_option",
      `Run ${record.runId} has steps 0 to ${steps.length}, and no step ${step}.`,
    );
  }
  const world = readSeed(root, record);
  if (!world) {
    throw new SiloError(
      "snapshot_not_found",
      `The world that run ${record.runId} started from, .silo/snapshots/${record.seedHash}.json, is missing or damaged. Any run of the same data stores it again.`,
    );
  }
  for (const { result } of steps.slice(0, step)) applyPatch(world, result?.patch ?? []);
  return world;
}
