import { parseFaults, SiloError, type SiloTask } from "@burn0/silo-core";
import { DEFAULT_MAX_TOOL_CALLS, DEFAULT_TIMEOUT_MS } from "@burn0/silo-core/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import {
  createPool,
  type Executor,
  type RolloutPlan,
  runInProcess,
  type RunConfig,
} from "@burn0/silo-runner";
import { taskPlanner } from "@burn0/silo-runner/internal";
import { projectVariables } from "../models/project-variables.js";
import type { ProjectContext } from "../project-context.js";
import { chooseUser, type UserOptions } from "../users/choose-user.js";
import { type AgentOptions, chooseAgent } from "./choose-agent.js";

/** What every way of running rollouts takes. */
export type RolloutOptions = AgentOptions &
  UserOptions & {
    /** Skills' folders. Their instructions and tools are offered beside the world's. */
    skill?: string | string[];
    maxToolCalls?: number;
    timeoutMs?: number;
    /** "process" gives each rollout a process of its own, and never runs one twice. */
    isolation?: "worker" | "process";
    /** Trouble to inject into tool calls: 0.2, or "rate_limit=0.1,timeout_after_write=0.3@pay". */
    faults?: string | number;
    /** Decides which calls meet it. The default is 0. */
    faultSeed?: number;
    /** Aborting it records the rollouts under way as `interrupted`. */
    signal?: AbortSignal;
  };

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function wholeNumber(
  name: string,
  value: number,
  least = 1,
  most = LONGEST_TIMER_MS,
): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new SiloError(
    "invalid_option",
    `${name} must be a whole number from ${least} to ${most}, not ${String(value)}.`,
  );
}

const skillsIn = ({ skill }: RolloutOptions): string[] => [skill ?? []].flat();

function configOf(options: RolloutOptions): RunConfig {
  // A skill's calls are real, and a rollout in a shared worker may be run again.
  const hasSkills = skillsIn(options).length > 0;
  const {
    maxToolCalls = DEFAULT_MAX_TOOL_CALLS,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    isolation = hasSkills ? "process" : "worker",
    faults,
    faultSeed,
  } = options;
  const inProcess = typeof options.agent === "function";
  if (!["worker", "process"].includes(isolation)) {
    throw new SiloError("invalid_option", 'isolation must be "worker" or "process".');
  }
  if (hasSkills && isolation === "worker") {
    throw new SiloError(
      "invalid_option",
      "--skill needs a process for each rollout. Leave out --isolation.",
    );
  }
  if (inProcess && options.isolation) {
    throw new SiloError(
      "invalid_option",
      "A function cannot be isolated. Put the agent in a file.",
    );
  }
  if (faultSeed !== undefined && faults === undefined) {
    throw new SiloError("invalid_option", "--fault-seed needs --faults.");
  }
  const seed = wholeNumber("faultSeed", faultSeed ?? 0, 0, Number.MAX_SAFE_INTEGER);
  return {
    maxToolCalls: wholeNumber("maxToolCalls", maxToolCalls, 0),
    timeoutMs: wholeNumber("timeoutMs", timeoutMs),
    isolation: inProcess ? "none" : isolation,
    ...(faults !== undefined && { faults: parseFaults(faults, seed) }),
  };
}

/** Compiles what the tasks need. Whoever starts the executor closes it. */
export async function planRollouts(
  context: ProjectContext,
  folder: EnvironmentFolder,
  tasks: readonly SiloTask[],
  options: RolloutOptions,
): Promise<{ plans: RolloutPlan[]; startExecutor: () => Executor }> {
  const config = configOf(options);
  const chosen = chooseAgent(context, folder, options);
  const { planTask } = await taskPlanner(folder, chooseUser(folder.root, options));
  const skills = skillsIn(options);
  const equip =
    skills.length === 0
      ? undefined
      : await (await import("../skills/add-skills.js")).addSkills(context, skills, options.signal);
  const plans: RolloutPlan[] = [];
  for (const task of tasks) {
    const agent = await chosen.specFor(task);
    plans.push({
      ...(await planTask(task)),
      root: context.root,
      agent: equip?.(agent) ?? agent,
      config,
    });
  }
  const { inProcess } = chosen;
  const env = projectVariables(context.root, options);
  return {
    plans,
    startExecutor: () =>
      inProcess ? runInProcess(inProcess, env) : createPool({ cwd: context.cwd, env }),
  };
}

/** Runs `work` with an executor that `signal` interrupts, and closes it whatever happens. */
export async function withExecutor<Value>(
  executor: Executor,
  signal: AbortSignal | undefined,
  work: (executor: Executor) => Promise<Value>,
): Promise<Value> {
  const interrupt = (): void => executor.interrupt();
  if (signal?.aborted) interrupt();
  signal?.addEventListener("abort", interrupt);
  try {
    return await work(executor);
  } finally {
    signal?.removeEventListener("abort", interrupt);
    await executor.close();
  }
}
