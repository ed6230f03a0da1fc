import { sameJson } from "@burn0/silo-core";
import type { TaskSetup } from "@burn0/silo-core/internal";
import type { RunRecord } from "../runs/run-record.js";
import { hashesOf, seedKeyOf } from "../runs/snapshots.js";

/** Whether today's task, and the world that it starts from, are still those of a stored run. */
export function driftFrom(
  record: RunRecord,
  { task, seed }: TaskSetup,
): { seedChanged: boolean; taskChanged: boolean } {
  return {
    seedChanged: seedKeyOf(record) !== seedKeyOf(hashesOf(seed)),
    taskChanged: !sameJson(record.task, task),
  };
}
