import { type RunResult, SiloError, type Usage } from "@burn0/silo-core";
import { type EnvironmentFolder, getTask } from "@burn0/silo-project";
import type { RolloutPlan } from "@burn0/silo-runner";
import type { ProjectContext } from "../project-context.js";
import { planRollouts, type RolloutOptions, wholeNumber, withExecutor } from "./plan-rollouts.js";

export type RunOptions = RolloutOptions & {
  /** The task's id. `taskId` means the same. */
  task?: string;
  taskId?: string;
  /** What the agent is given as `trial`. */
  trial?: number;
};

export type RunReport = RunResult & {
  runId: string;
  runDir: string;
  taskId: string;
  durationMs: number;
  usage?: Usage;
  /** Faults in the environment that the rollout met, such as a tool that threw a TypeError. */
  warnings: string[];
};

export async function runTask(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: RunOptions,
): Promise<RunReport> {
  const id = options.task ?? options.taskId;
  if (typeof id !== "string")
    throw new SiloError("invalid_option", 'Name the task to run: { task: "TASK-001" }.');
  const trial = wholeNumber("trial", options.trial ?? 0, 0);
  const { plans, startExecutor } = await planRollouts(
    context,
    folder,
    [getTask(folder, id)],
    options,
  );
  const { runId, runDir, taskId, result, durationMs, usage, warnings } = await withExecutor(
    startExecutor(),
    options.signal,
    (executor) => executor.run({ plan: plans[0] as RolloutPlan, trial }),
  );
  return { runId, runDir, taskId, ...result, durationMs, usage, warnings };
}
