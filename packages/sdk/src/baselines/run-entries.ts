import { isErrored, SiloError, type SiloTask, type TerminationReason } from "@burn0/silo-core";
import { type BaselineEntry, baselinePath, runSweep } from "@burn0/silo-eval";
import { baselineEntryOf } from "@burn0/silo-eval/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import type { RunSummary } from "@burn0/silo-runner";
import type { ProjectContext } from "../project-context.js";
import {
  planRollouts,
  type RolloutOptions,
  wholeNumber,
  withExecutor,
} from "../rollouts/plan-rollouts.js";

export type BaselineOptions = RolloutOptions & {
  /** Task ids. The default is every task. */
  tasks?: string[];
  /** For keeping several baselines, such as one for each agent. The default is "default". */
  name?: string;
  concurrency?: number;
};

export type ErroredRollout = {
  taskId: string;
  runId: string;
  terminationReason: TerminationReason;
  error: string | null;
};

type Outcome = {
  entries: { taskId: string; runId: string; entry: BaselineEntry }[];
  errored: ErroredRollout[];
};

export const fileOf = (root: string, folder: EnvironmentFolder, options: BaselineOptions): string =>
  baselinePath(root, folder.name, options.name ?? "default");

/** Runs each task once. Both lists are in the order of `tasks`. */
export async function runEntries(
  context: ProjectContext,
  folder: EnvironmentFolder,
  tasks: SiloTask[],
  options: BaselineOptions,
): Promise<Outcome> {
  const concurrency = wholeNumber("concurrency", options.concurrency ?? 4);
  const { plans, startExecutor } = await planRollouts(context, folder, tasks, options);
  const rollouts = plans.map((plan) => ({ plan, trial: 0 }));
  const runs = new Map<string, RunSummary>();
  const { signal } = options;
  await withExecutor(startExecutor(), signal, (executor) =>
    runSweep({
      executor,
      rollouts,
      concurrency,
      signal,
      onRun: (run) => void runs.set(run.taskId, run),
    }),
  );
  if (signal?.aborted)
    throw new SiloError("interrupted", "Interrupted. The baseline is as it was.");
  const outcome: Outcome = { entries: [], errored: [] };
  for (const { id: taskId } of tasks) {
    const run = runs.get(taskId);
    if (!run)
      throw new SiloError(
        "interrupted",
        `Task "${taskId}" did not run. The baseline is as it was.`,
      );
    const { runId, result } = run;
    const { terminationReason, error } = result;
    if (isErrored(terminationReason))
      outcome.errored.push({ taskId, runId, terminationReason, error });
    else outcome.entries.push({ taskId, runId, entry: baselineEntryOf(context.root, run) });
  }
  return outcome;
}
