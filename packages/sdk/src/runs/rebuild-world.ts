import { type JsonObject, SiloError } from "@burn0/silo-core";
import { worldAt } from "@burn0/silo-runner";
import { stepsOf } from "@burn0/silo-runner/internal";
import { openStoredRun } from "./open-stored-run.js";

export function rebuildWorld(root: string, id: string, step?: number): JsonObject {
  const { run, events, traceProblem } = openStoredRun(root, id);
  const whole = stepsOf(events).filter(({ result }) => result).length;
  if (traceProblem && (step ?? Infinity) > whole) {
    throw new SiloError(
      "run_damaged",
      `Run ${run.runId} can be rebuilt only up to step ${whole}: ${traceProblem}.`,
    );
  }
  return worldAt(root, run.runDir, step);
}
