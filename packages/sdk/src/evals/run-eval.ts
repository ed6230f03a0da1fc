import { givenOptions, type OptionsOf, withDefaults } from "@burn0/silo-core/internal";
import {
  driveEval,
  type EvalProgress,
  type EvalReport,
  findEvalDir,
  readEval,
} from "@burn0/silo-eval";
import {
  assertUnchanged,
  checkLabel,
  checkReportFiles,
  evalDirOf,
  newRecord,
  resumedSettings,
  selectTasks,
  storedOptions,
  storedSelection,
  writeReportFiles,
} from "@burn0/silo-eval/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import { injectedPlans } from "@burn0/silo-runner/internal";
import { pair } from "../injections/pair.js";
import { EVAL_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { checkQueueOptions, queueForEval } from "../queue/queue-for-eval.js";
import { planRollouts, type RolloutOptions } from "../rollouts/plan-rollouts.js";
import { finderOf } from "../tasks/finder-of.js";
import { checkBudget } from "./check-budget.js";

export type EvalOptions = RolloutOptions &
  OptionsOf<typeof EVAL_OPTIONS> & {
    /** Gets news: that the queue has no workers, say, or that an injection fits no task. */
    onNotice?: (text: string) => void;
    onProgress?: (progress: EvalProgress) => void;
  };

export async function runEval(
  caller: ProjectContext,
  folder: EnvironmentFolder,
  asked: EvalOptions = {},
): Promise<EvalReport> {
  const { root } = caller;
  const given = givenOptions(EVAL_OPTIONS, asked);
  if (given.label !== undefined) checkLabel(given.label);
  const stored = given.resume === undefined ? undefined : readEval(findEvalDir(root, given.resume));
  const { cwd, options } = stored
    ? resumedSettings(stored, EVAL_OPTIONS, given, { ...caller, environment: folder.name })
    : { cwd: caller.cwd, options: given };
  if (options.queue === "none") delete options.queue;
  checkQueueOptions(options);
  const settings = withDefaults(EVAL_OPTIONS, options);
  const { runs, signal, onProgress, retryErrored = false } = settings;
  const tasks = await selectTasks(
    folder,
    finderOf({ root, cwd }, folder),
    stored ? storedSelection(stored) : options,
  );
  const { plans, withExecutor } = await planRollouts({ root, cwd }, folder, tasks, settings);
  if (stored) assertUnchanged(stored, plans);
  checkReportFiles(cwd, options);
  await checkBudget(plans, options, cwd);

  const record =
    stored ?? newRecord(plans, cwd, runs, await pair({ root, cwd }, folder, plans, options));
  const shipped = [...plans, ...plans.flatMap((plan) => injectedPlans(plan, record.injections))];
  // The variable that marked a part of the command as a secret may be unset by the time of a resume.
  const agentCmd = stored ? stored.options.agentCmd : plans[0]?.agent.storableCommand;
  const queue =
    options.queue === undefined ? undefined : await queueForEval(root, shipped, options);
  const queued = { root, evalId: record.evalId, plans: shipped, resumed: stored !== undefined };
  const report = await driveEval({
    root,
    record: {
      ...record,
      label: given.label ?? record.label,
      options: storedOptions(EVAL_OPTIONS, { ...options, agentCmd, runs }),
    },
    plans,
    concurrency: queue?.concurrency ?? settings.concurrency,
    resume: stored && { retryErrored },
    withExecutor: (work) => withExecutor(work, queue?.executorFor(queued)),
    signal,
    onProgress,
  }).finally(() => queue?.close());
  await writeReportFiles(cwd, options, evalDirOf(root, record.evalId), report);
  return report;
}
