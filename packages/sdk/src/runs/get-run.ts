import type { PatchOperation, StateDiff, TraceEvent } from "@burn0/silo-core";
import { readChanges, RUN_FILES, type StoredRun } from "@burn0/silo-runner";
import { openStoredRun } from "./open-stored-run.js";

export type RunDetails = StoredRun & {
  events: TraceEvent[];
  diff?: StateDiff;
  patch?: PatchOperation[];
  /** Each file that could not be read in full. A sound run has none. */
  problems: string[];
};

export function getRun(root: string, id: string): RunDetails {
  const { run, events, traceProblem } = openStoredRun(root, id);
  const { stateDiff: diff, statePatch: patch } = run.record ? readChanges(run.runDir) : {};
  const problems = run.status === "damaged" ? [run.problem] : [];
  if (traceProblem) problems.push(traceProblem);
  if (run.result && !diff) problems.push(`${RUN_FILES.stateDiff} is missing or not readable`);
  if (run.result && !patch) problems.push(`${RUN_FILES.statePatch} is missing or not readable`);
  return { ...run, events, diff, patch, problems };
}
