import type { TerminationReason, Usage } from "@burn0/silo-core";
import type { EvalTask } from "../store/eval-record.js";

/** `rollouts` is `passed + failed + errored`, and every mean is taken over all of them. */
export type Figures = {
  rollouts: number;
  passed: number;
  failed: number;
  errored: number;
  passRate: number;
  meanReward: number;
  toolCalls: number;
  toolErrors: number;
  meanDurationMs: number;
  /** The sum of what the agent reported, if it reported any. */
  usage?: Usage;
};

export type TaskReport = Omit<EvalTask, "id"> & Figures & { taskId: string };

/** `runId` names one run in which it failed. */
export type FailingCheck = { taskId: string; label: string; failures: number; runId: string };

/** Rollouts that ended other than as `completed`, with one of them as an example. */
export type EarlyEnding = {
  reason: TerminationReason;
  rollouts: number;
  runId: string;
  error?: string;
};

export type EvalReport = Figures & {
  evalId: string;
  environment: string;
  agent: string;
  startedAt: string;
  finishedAt?: string;
  /** How many rollouts each task gets. */
  runs: number;
  /** How many rollouts the whole eval has. */
  planned: number;
  /** How many of them have not run, or were interrupted. */
  remaining: number;
  /** The 95% interval of the pass rate, with the task as the unit. */
  interval: [low: number, high: number];
  /** What `meanReward` would be for an agent that does nothing; null if that is not known. */
  idleReward: number | null;
  passHatK: Record<string, number>;
  passAtK: Record<string, number>;
  /** There when the eval has a minimum pass rate. An unfinished eval never meets it. */
  gate?: { minPassRate: number; met: boolean };
  /** The 20 that fail most, in graded rollouts. */
  failingChecks: FailingCheck[];
  endings: EarlyEnding[];
  tasks: TaskReport[];
};
