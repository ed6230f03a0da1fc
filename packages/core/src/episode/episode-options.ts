import type { SiloTask, SimulatedUser, TerminationReason } from "../contracts.js";
import type { EnvironmentModule } from "../environment-module.js";
import type { Faults } from "../faults/faults.js";
import type { Judge, JudgeSetup } from "../judges/judge.js";
import type { Limits } from "../limits.js";
import type { TaskSetup } from "../tasks/task-setup.js";
import type { TraceEvent } from "./events.js";

export const DEFAULT_MAX_TOOL_CALLS = 100;
export const DEFAULT_TIMEOUT_MS = 120_000;

export type EpisodeOptions<State> = {
  environment: EnvironmentModule<State>;
  task: SiloTask;
  policy?: string;
  trial?: number;
  maxToolCalls?: number;
  limits?: Limits;
  /** A state to start from in place of the environment's own. */
  seed?: State;
  /** Plays the task's user. A script needs nobody. */
  user?: SimulatedUser;
  /** Answers `context.judge`, and extracts an answer that cannot be read otherwise. */
  judge?: Judge | JudgeSetup;
  faults?: Faults;
  /** Recorded events to carry on from. Their patches are applied; no tool runs again. */
  history?: readonly TraceEvent[];
  /** Gets each event as it happens. It must neither throw nor change the event. */
  onEvent?: (event: TraceEvent) => void;
};

/** For the runner, which sets a task up once for many episodes, or from a stored run. */
export type SetupOption = { setup?: TaskSetup };

export type Ending = {
  /** The agent's answer: any JSON. */
  output?: unknown;
  /** Defaults to "completed". A reason given earlier to `stop` wins. */
  reason?: TerminationReason;
  /** What went wrong: a message, or whatever was thrown. */
  error?: unknown;
  /** Says how the verifier failed in a process that is gone. It is then not run again. */
  verifierFailure?: string;
};

/** Whether a rollout ended for a reason that is not the agent's doing. It then never passes. */
export function isErrored(reason: TerminationReason): boolean {
  return reason === "environment_error" || reason === "provider_error" || reason === "interrupted";
}

/** A tool that has run this long when time is up is stuck; a shorter one was merely called late. */
export const stuckAfterMs = (timeoutMs: number): number => Math.min(timeoutMs / 2, 10_000);
