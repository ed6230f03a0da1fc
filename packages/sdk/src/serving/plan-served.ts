import type { SettingsOf } from "@burn0/silo-core/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import { type ChosenTask, hashOf } from "@burn0/silo-runner/internal";
import type { ServedPlan, ServerOptions } from "@burn0/silo-server";
import { rolloutVariables } from "../models/hide-base-urls.js";
import type { SERVING_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { planEpisodes } from "../rollouts/plan-rollouts.js";

export type ServingOptions = {
  /** @deprecated It has no effect: a served agent brings its own skills. */
  skill?: string | string[];
};

/** Plans episodes as for any rollout, for an agent that Silo knows only as `label`. */
export async function planServed(
  context: ProjectContext,
  folder: EnvironmentFolder,
  tasks: readonly ChosenTask[],
  settings: SettingsOf<typeof SERVING_OPTIONS> & { label: string },
): Promise<{ plans: ServedPlan[] } & Pick<ServerOptions, "cwd" | "env" | "toolTimeoutMs">> {
  const { label, toolTimeoutMs } = settings;
  const episodes = await planEpisodes(context, folder, tasks, { ...settings, isolation: "worker" });
  const plans = episodes.map((episode) => ({ ...episode, agent: { label, hash: hashOf(label) } }));
  return { plans, cwd: context.cwd, env: rolloutVariables(context.root, settings), toolTimeoutMs };
}
