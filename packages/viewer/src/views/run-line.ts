import { isErrored, type RunResult } from "@burn0/silo-core";
import type { StoredRun } from "@burn0/silo-runner";
import { shortened } from "./clip.js";
import type { Outcome, RunLine, RunView } from "./shapes.js";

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
  return { runId, outcome, reward, environment, taskId, title, trial, agent, startedAt };
}

export function verdictOf(result?: RunResult): Pick<RunView, "checks" | "ending" | "error"> {
  if (!result) return { checks: [] };
  const { checks, terminationReason, error } = result;
  return {
    checks: checks.map((check) => ({ ...check, detail: shortened(check.detail ?? "") })),
    ending: terminationReason === "completed" ? undefined : terminationReason,
    error: error ? shortened(error, 1000) : undefined,
  };
}
