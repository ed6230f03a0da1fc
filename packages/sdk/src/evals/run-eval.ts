import { relative } from "node:path";
import {
  driveEval,
  EVAL_FORMAT_VERSION,
  type EvalRecord,
  type EvalReport,
  findEvalDir,
  readEval,
} from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import type { RolloutPlan } from "@burn0/silo-runner";
import { newId } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";
import { checkQueueOptions, queueForEval } from "../queue/queue-for-eval.js";
import { planRollouts, wholeNumber, withExecutor } from "../rollouts/plan-rollouts.js";
import {
  checkEvalOptions,
  type EvalOptions,
  givenOptions,
  NO_QUEUE,
  storedOptions,
} from "./eval-options.js";
import { checkReportFiles, writeReportFiles } from "./report-files.js";
import { assertUnchanged, resumedSettings } from "./resume.js";
import { selectTasks } from "./select-tasks.js";

const DEFAULT_CONCURRENCY = 4;

function newRecord({ root, cwd }: ProjectContext, plans: RolloutPlan[], runs: number): EvalRecord {
  const { environment, agent, config } = plans[0] as RolloutPlan;
  return {
    formatVersion: EVAL_FORMAT_VERSION,
    evalId: newId("eval"),
    environment: environment.name,
    environmentHash: environment.hash,
    agent: agent.label,
    agentHashes: Object.fromEntries(plans.map((plan) => [plan.task.id, plan.agent.hash])),
    userHashes: Object.fromEntries(
      plans.flatMap(({ task, user }) => (user ? [[task.id, user.hash]] : [])),
    ),
    options: {},
    cwd: relative(root, cwd).replaceAll("\\", "/") || ".",
    tasks: plans.map(({ task: { id, title, difficulty } }) => ({
      id,
      title,
      difficulty,
      idleReward: null,
    })),
    runs,
    config,
    startedAt: new Date().toISOString(),
  };
}

export async function runEval(
  caller: ProjectContext,
  folder: EnvironmentFolder,
  asked: EvalOptions = {},
): Promise<EvalReport> {
  checkEvalOptions(asked);
  const given = givenOptions(asked);
  const { root } = caller;
  const stored = given.resume === undefined ? undefined : readEval(findEvalDir(root, given.resume));
  const { context, options: settings } = stored
    ? resumedSettings(caller, folder.name, stored, given)
    : { context: caller, options: given };
  const options = settings.queue === NO_QUEUE ? { ...settings, queue: undefined } : settings;
  checkQueueOptions(options);
  const { signal, onProgress, retryErrored = false } = options;
  const runs = wholeNumber("runs", options.runs ?? 1);
  const concurrency = wholeNumber("concurrency", options.concurrency ?? DEFAULT_CONCURRENCY);
  const tasks = selectTasks(folder, stored ? { tasks: stored.tasks.map(({ id }) => id) } : options);
  const { plans, startExecutor } = await planRollouts(context, folder, tasks, options);
  if (stored) assertUnchanged(stored, plans);
  checkReportFiles(context.cwd, options);

  const record = stored ?? newRecord(context, plans, runs);
  // The label of a command is the command without its keys, and then " + NAME" for each skill.
  const skillNames = new RegExp(`( \\+ (?:(?! \\+ ).)+){${[options.skill ?? []].flat().length}}$`);
  const agentCmd = options.agentCmd && record.agent.replace(skillNames, "");
  const queue = options.queue === undefined ? undefined : await queueForEval(root, plans, options);
  const queued = { root, evalId: record.evalId, plans, resumed: stored !== undefined };
  const report = await driveEval({
    root,
    record: { ...record, options: storedOptions({ ...options, agentCmd, runs }) },
    plans,
    concurrency: queue?.concurrency ?? concurrency,
    resume: stored && { retryErrored },
    withExecutor: (work) =>
      withExecutor(queue?.executorFor(queued) ?? startExecutor(), signal, work),
    signal,
    onProgress,
  }).finally(() => queue?.close());
  await writeReportFiles(context.cwd, options, evalDirOf(root, record.evalId), report);
  return report;
}
