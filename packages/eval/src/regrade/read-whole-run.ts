import { existsSync } from "node:fs";
import { type RunResult, SiloError, type TraceEvent } from "@burn0/silo-core";
import { readRun, readTrace, RUN_FILES, type RunRecord } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";

export type FinishedRun = { runDir: string; record: RunRecord; result: RunResult };

/** A run that could not be used, and why. */
export type RunProblem = { runId: string; taskId: string; problem: string };

export const unusable = (problem: string): SiloError => new SiloError("run_damaged", problem);

export function readFinishedRun(root: string, runId: string): FinishedRun {
  const runDir = runDirOf(root, runId);
  const run = readRun(runDir);
  if (run.status === "finished") return run;
  if (run.status !== "damaged") throw unusable("it has not finished");
  throw unusable(existsSync(runDir) ? run.problem : "its folder is gone");
}

/** Part of a trace would pass for a rollout that did less, so only a whole one is given. */
export function readWholeTrace({ runDir, result }: FinishedRun): TraceEvent[] {
  const { events } = readTrace(runDir);
  const calls = events.filter((event) => event.type === "tool_result").length;
  if (calls === result.toolCalls && events.some((event) => event.type === "run_end")) return events;
  throw unusable(`${RUN_FILES.trace} is incomplete`);
}
