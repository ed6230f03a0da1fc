import { type RunResult, type Usage } from "@burn0/silo-core";
import { type OptionsOf, readOptions, refuseOption } from "@burn0/silo-core/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import type { RolloutPlan, RunSummary } from "@burn0/silo-runner";
import { withInjection } from "../injections/with-injection.js";
import { RUN_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { finderOf } from "../tasks/finder-of.js";
import { planRollouts, type RolloutOptions } from "./plan-rollouts.js";

export type RunOptions = RolloutOptions &
  OptionsOf<typeof RUN_OPTIONS> & {
    /** The task's id. `taskId` means the same. */
    task?: string;
    taskId?: string;
  };

export type RunReport = RunResult & {
  runId: string;
  runDir: string;
  taskId: string;
  durationMs: number;
  usage?: Usage;
  userUsage?: Usage;
  judgeUsage?: Usage;
  /** Faults in the environment that the rollout met, such as a tool that threw a TypeError. */
  warnings: string[];
};

export function toReport(run: RunSummary): RunReport {
  const { runId, runDir, taskId, result, durationMs, usage, userUsage, judgeUsage, warnings } = run;
  return {
    runId,
    runDir,
    taskId,
    ...result,
    durationMs,
    usage,
    ...(userUsage && { userUsage }),
    ...(judgeUsage && { judgeUsage }),
    warnings,
  };
}

export async function runTask(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: RunOptions,
): Promise<RunReport> {
  const id = options.task ?? options.taskId;
  if (typeof id !== "string") refuseOption('Name the task to run: { task: "TASK-001" }.');
  const { trial, ...settings } = readOptions(RUN_OPTIONS, options);
  const tasks = [await finderOf(context, folder).find(id)];
  const { plans, withExecutor } = await planRollouts(context, folder, tasks, settings);
  const plan = withInjection(plans[0] as RolloutPlan, settings);
  return toReport(await withExecutor((executor) => executor.run({ plan, trial })));
}
