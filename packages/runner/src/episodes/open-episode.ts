import { createEpisode, type Episode, type EpisodeOptions } from "@burn0/silo-core";
import type { SetupOption } from "@burn0/silo-core/internal";
import { userOf } from "../load-user.js";
import type { PreparedEnvironment } from "../prepare-environment.js";
import type { RunConfig, TaskPlan } from "../rollout.js";

export type OpenEpisodeOptions = Pick<RunConfig, "faults"> &
  Pick<EpisodeOptions<unknown>, "trial" | "maxToolCalls" | "history" | "onEvent"> &
  /** These replace the task's own. */
  Pick<EpisodeOptions<unknown>, "seed" | "user"> &
  SetupOption & {
    /** Where a model's key is looked for. The default is this process's variables. */
    variables?: NodeJS.ProcessEnv;
  };

/** Gives a task its seed, its user and its episode. Every route opens episodes here. */
export function openEpisode(
  { module, seed, limits }: PreparedEnvironment,
  plan: TaskPlan,
  { variables, ...options }: OpenEpisodeOptions = {},
): Episode {
  return createEpisode({
    ...options,
    environment: module,
    limits,
    task: plan.task,
    policy: plan.environment.policy,
    seed: options.seed ?? seed,
    user: options.user ?? userOf(plan, variables),
  });
}
