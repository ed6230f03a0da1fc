import { isErrored, SiloError, type TerminationReason } from "@burn0/silo-core";
import type { EnvironmentFolder } from "@burn0/silo-project";
import type { RunSummary } from "@burn0/silo-runner";
import { type ChosenTask, type TaskFinder } from "@burn0/silo-runner/internal";
import type { EvalJob } from "../sweep/drive-eval.js";
import { runSweep } from "../sweep/run-sweep.js";
import { type BaselineEntry, baselineEntryOf } from "./baseline-entry.js";

export type BaselineJob = Pick<EvalJob, "root" | "concurrency" | "signal"> & {
  folder: EnvironmentFolder;
  finder: TaskFinder;
  name: string;
  /** Task ids. The default is every task. */
  tasks?: string[];
  variants?: string | number;
  /** In a check, the fields that may differ. */
  ignore?: string[];
  plan(tasks: ChosenTask[]): Promise<Pick<EvalJob, "plans" | "withExecutor">>;
};

type ErroredRollout = {
  taskId: string;
  runId: string;
  terminationReason: TerminationReason;
  error: string | null;
};

/** What both recording and checking report. */
export type BaselineReport = { environment: string; file: string; errored: ErroredRollout[] };

type Outcome = {
  entries: { taskId: string; runId: string; entry: BaselineEntry }[];
  errored: ErroredRollout[];
};

/** Runs each task once. Both lists are in the order of `tasks`. */
export async function runEntries(job: BaselineJob, tasks: ChosenTask[]): Promise<Outcome> {
  const { root, concurrency, signal } = job;
  const planned = await job.plan(tasks);
  const rollouts = planned.plans.map((plan) => ({ plan, trial: 0 }));
  const runs = new Map<string, RunSummary>();
  const onRun = (run: RunSummary): void => void runs.set(run.taskId, run);
  await planned.withExecutor((executor) =>
    runSweep({ executor, rollouts, concurrency, signal, onRun }),
  );
  const stopped = (why: string): SiloError =>
    new SiloError("interrupted", `${why} The baseline is as it was.`);
  if (signal?.aborted) throw stopped("Interrupted.");
  const outcome: Outcome = { entries: [], errored: [] };
  for (const taskId of tasks.map(({ task }) => task.id)) {
    const run = runs.get(taskId);
    if (!run) throw stopped(`Task "${taskId}" did not run.`);
    const { runId, result } = run;
    const { terminationReason, error } = result;
    if (isErrored(terminationReason))
      outcome.errored.push({ taskId, runId, terminationReason, error });
    else outcome.entries.push({ taskId, runId, entry: baselineEntryOf(root, run) });
  }
  return outcome;
}
