import { createEpisode, type Episode, type EpisodeOptions } from "@burn0/silo-core";
import {
  createSeed,
  plantInjection,
  type SetupOption,
  setUpTask,
  type TaskSetup,
  withFields,
} from "@burn0/silo-core/internal";
import { judgeOf } from "../load-judge.js";
import { userOf } from "../load-user.js";
import type { PreparedEnvironment } from "../prepare-environment.js";
import type { RunConfig, TaskPlan } from "../rollout.js";
import { userSpecOf } from "./variant-users.js";

export type OpenEpisodeOptions = Pick<RunConfig, "faults"> &
  Pick<EpisodeOptions<unknown>, "trial" | "maxToolCalls" | "history" | "onEvent"> &
  /** These replace the task's own. */
  Pick<EpisodeOptions<unknown>, "seed" | "user" | "judge"> &
  SetupOption & {
    /** Where a model's key is looked for. The default is this process's variables. */
    variables?: NodeJS.ProcessEnv;
  };

/** The plan's task as it is played. Whatever else is to edit a task's seed belongs here. */
export function setUpPlan(
  { module, seed, limits }: PreparedEnvironment,
  plan: TaskPlan,
): TaskSetup {
  const setup = setUpTask(module, plan.task, seed, limits);
  return plan.injection ? plantInjection(module, setup, plan.injection, limits) : setup;
}

/** Gives a task its seed, its user and its episode. Every route opens episodes here. */
export function openEpisode(
  prepared: PreparedEnvironment,
  plan: TaskPlan,
  { variables, ...options }: OpenEpisodeOptions = {},
): Episode {
  const { module, limits } = prepared;
  const seed = createSeed(options.seed ?? prepared.seed, limits);
  const setup = options.setup ?? setUpPlan({ ...prepared, seed }, plan);
  const all: EpisodeOptions<unknown> & SetupOption = withFields(options, {
    environment: module,
    limits,
    task: plan.task,
    policy: plan.environment.policy,
    setup,
    user: options.user ?? userOf({ user: userSpecOf(plan, setup.task) }, variables),
    judge: options.judge ?? (plan.judge && judgeOf(plan.judge, variables)),
  });
  return createEpisode(all);
}
