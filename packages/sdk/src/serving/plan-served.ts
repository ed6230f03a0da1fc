import type { SiloTask } from "@burn0/silo-core";
import type { EnvironmentFolder } from "@burn0/silo-project";
import { hashOf } from "@burn0/silo-runner/internal";
import type { ServedPlan, ServerOptions } from "@burn0/silo-server";
import { projectVariables } from "../models/project-variables.js";
import type { ProjectContext } from "../project-context.js";
import type { AgentOptions } from "../rollouts/choose-agent.js";
import { planRollouts, type RolloutOptions, wholeNumber } from "../rollouts/plan-rollouts.js";

/** An outside agent may be waiting for a person, or for its turn on a GPU. */
const DEFAULT_TIMEOUT_MS = 3_600_000;
const DEFAULT_TOOL_TIMEOUT_MS = 30_000;

/** What every way of serving episodes takes. */
export type ServingOptions = Omit<RolloutOptions, keyof AgentOptions | "isolation" | "signal"> & {
  /** How long one tool call, or the verifier, may take. */
  toolTimeoutMs?: number;
};

/** Plans episodes as for any rollout, for an agent that Silo knows only as `label`. */
export async function planServed(
  context: ProjectContext,
  folder: EnvironmentFolder,
  tasks: readonly SiloTask[],
  options: ServingOptions & { label: string },
): Promise<{ plans: ServedPlan[] } & Pick<ServerOptions, "cwd" | "env" | "toolTimeoutMs">> {
  const {
    label,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    toolTimeoutMs = DEFAULT_TOOL_TIMEOUT_MS,
  } = options;
  // A function is the one kind of agent for which nothing is looked up or compiled.
  const { plans } = await planRollouts(context, folder, tasks, {
    ...options,
    timeoutMs,
    agent() {},
  });
  return {
    plans: plans.map((plan) => ({
      ...plan,
      agent: { label, hash: hashOf(label) },
      config: { ...plan.config, isolation: "worker" },
    })),
    cwd: context.cwd,
    env: projectVariables(context.root, options),
    toolTimeoutMs: wholeNumber("toolTimeoutMs", toolTimeoutMs),
  };
}
