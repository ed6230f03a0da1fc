import { isErrored, type RunResult } from "@burn0/silo-core";
import type { StoredRun } from "@burn0/silo-runner";
import type { Outcome, RunLine } from "./shapes.js";

export function outcomeOf(result: Pick<RunResult, "passed" | "terminationReason">): Outcome {
  if (result.terminationReason === "interrupted") return "interrupted";
  if (isErrored(result.terminationReason)) return "errored";
  return result.passed ? "passed" : "failed";
}

export function runLine(run: StoredRun): RunLine {
  const { environment, taskId, trial, agent, startedAt, task } = run.record ?? {};
  const outcome = run.status === "finished" ? outcomeOf(run.result) : run.status;
  const { runId, result } = run;
  const title = task?.title;
  const reward = result?.reward;
  const broke = rulesBrokenIn(result);
  return { runId, outcome, reward, environment, taskId, title, trial, agent, startedAt, broke };
}

export const rulesBrokenIn = (result?: Pick<RunResult, "violations">): string[] | undefined =>
  result?.violations?.length ? [...new Set(result.violations.map(({ rule }) => rule))] : undefined;
