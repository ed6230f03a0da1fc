import { parseFaults } from "@burn0/silo-core";
import {
  DEFAULT_MAX_TOOL_CALLS,
  type OptionsOf,
  refuseOption,
  type SettingsOf,
} from "@burn0/silo-core/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import {
  createPool,
  type Executor,
  type Isolation,
  type RolloutPlan,
  runInProcess,
} from "@burn0/silo-runner";
import { addressesEntry } from "@burn0/silo-server/internal";
import { type ChosenTask, hashOf, taskPlanner } from "@burn0/silo-runner/internal";
import { chooseJudge } from "../judges/choose-judge.js";
import { rolloutVariables } from "../models/hide-base-urls.js";
import type { EPISODE_OPTIONS, ROLLOUT_OPTIONS } from "../options/option-table.js";
import { refuseSecretVars } from "../options/vars.js";
import type { ProjectContext } from "../project-context.js";
import { chooseUser } from "../users/choose-user.js";
import { chooseAgent } from "./choose-agent.js";

/** What every way of running rollouts takes. */
export type RolloutOptions = OptionsOf<typeof ROLLOUT_OPTIONS> & {
  /** Aborting it records the rollouts under way as `interrupted`. */
  signal?: AbortSignal;
};

type Work<Value> = (executor: Executor) => Promise<Value>;
type PlannedRollouts = {
  plans: RolloutPlan[];
  /** Runs `work` with an executor that `signal` interrupts, and closes it whatever happens. */
  withExecutor: <Value>(work: Work<Value>, executor?: Executor) => Promise<Value>;
};

function isolationOf({ agent, skill, isolation }: RolloutOptions): Isolation {
  // A skill's calls are real, and a rollout in a shared worker may be run again.
  if (skill !== undefined && isolation === "worker") {
    refuseOption("--skill needs a process for each rollout. Leave out --isolation.");
  }
  if (typeof agent !== "function") return isolation ?? (skill === undefined ? "worker" : "process");
  return isolation
    ? refuseOption("A function cannot be isolated. Put the agent in a file.")
    : "none";
}

/** All of each task's plan but its agent. Every route, served or not, plans through this. */
export async function planEpisodes(
  context: ProjectContext,
  folder: EnvironmentFolder,
  tasks: readonly ChosenTask[],
  settings: SettingsOf<typeof EPISODE_OPTIONS> & { isolation: Isolation },
): Promise<Omit<RolloutPlan, "agent">[]> {
  const { root } = context;
  const { maxToolCalls, timeoutMs, isolation, faults, faultSeed } = settings;
  const config = {
    timeoutMs,
    isolation,
    ...(faults !== undefined && { faults: parseFaults(faults, faultSeed) }),
  };
  const { planTask } = await taskPlanner(folder, await chooseUser(context, settings));
  const judge = await chooseJudge(context, settings);
  const plans = [];
  for (const { task, family, variants } of tasks) {
    const limit = maxToolCalls ?? family?.maxToolCalls ?? DEFAULT_MAX_TOOL_CALLS;
    const plan = await planTask(task, family);
    plans.push({ ...plan, variants, judge, root, config: { maxToolCalls: limit, ...config } });
  }
  return plans;
}

/** They are part of the agent's hash, so that even a Silo that knows no vars refuses to resume. */
function withVars(plan: RolloutPlan, vars: Record<string, string>): RolloutPlan {
  const names = Object.keys(vars).sort();
  if (names.length === 0) return plan;
  const hash = hashOf(plan.agent.hash + JSON.stringify(vars, names));
  return { ...plan, agent: { ...plan.agent, hash }, config: { ...plan.config, vars } };
}

/** Chooses the agent, and compiles what the tasks need. */
export async function planRollouts(
  context: ProjectContext,
  folder: EnvironmentFolder,
  tasks: readonly ChosenTask[],
  settings: RolloutOptions & SettingsOf<typeof ROLLOUT_OPTIONS>,
): Promise<PlannedRollouts> {
  const { skill, signal, vars = {} } = settings;
  const env = rolloutVariables(context.root, settings);
  refuseSecretVars(vars, env);
  const isolation = isolationOf(settings);
  const { specFor, inProcess } = chooseAgent(context, folder, settings);
  const episodes = await planEpisodes(context, folder, tasks, { ...settings, isolation });
  const withSkills =
    skill === undefined
      ? undefined
      : await (await import("../skills/add-skills.js")).addSkills(context, [skill].flat(), signal);
  const plans: RolloutPlan[] = [];
  for (const episode of episodes) {
    const agent = { ...(await specFor(episode)), addresses: addressesEntry() };
    plans.push(withVars({ ...episode, agent: withSkills?.(agent) ?? agent }, vars));
  }
  const startHere = (): Executor =>
    inProcess ? runInProcess(inProcess, env) : createPool({ cwd: context.cwd, env });
  return {
    plans,
    async withExecutor(work, executor = startHere()) {
      const interrupt = (): void => executor.interrupt();
      if (signal?.aborted) interrupt();
      signal?.addEventListener("abort", interrupt);
      try {
        return await work(executor);
      } finally {
        signal?.removeEventListener("abort", interrupt);
        await executor.close();
      }
    },
  };
}
