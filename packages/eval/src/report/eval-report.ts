import type { TerminationReason, Usage } from "@burn0/silo-core";
import type { Budget } from "../budget/budget.js";
import type { Unit } from "../statistics/by-family.js";
import type { EvalTask } from "../store/eval-record.js";
import type { InjectionReport } from "./injection-report.js";

/** `rollouts` is `passed + failed + errored`, and every mean is taken over all of them. */
export type Figures = {
  rollouts: number;
  passed: number;
  failed: number;
  errored: number;
  /** How many of the failed rollouts broke a rule. */
  violations: number;
  passRate: number;
  meanReward: number;
  toolCalls: number;
  toolErrors: number;
  meanDurationMs: number;
  /** The sum of what the agent reported, if it reported any. */
  usage?: Usage;
  /** What the simulated user used, which is no part of `usage`. */
  userUsage?: Usage;
  /** The same for the judge. */
  judgeUsage?: Usage;
};

export type TaskReport = Omit<EvalTask, "id"> & Figures & { taskId: string };

/** A family's variants together. Its interval is for new variants of it. */
export type FamilyReport = Figures &
  Pick<EvalTask, "title" | "difficulty" | "idleReward"> & {
    family: string;
    variants: number;
    interval: [low: number, high: number];
  };

/** `runId` names one run in which it failed. */
export type FailingCheck = { taskId: string; label: string; failures: number; runId: string };

/** A label's failures over all tasks. `taskId` and `runId` name one of them. */
export type FailingLabel = FailingCheck & { tasks: number };

/** How many rollouts broke a rule, with one of them as an example. */
export type BrokenRule = {
  rule: string;
  rollouts: number;
  taskId: string;
  runId: string;
  detail: string;
};

/** An unfinished eval never meets it. */
export type Gate = {
  /** It is 0 when only `maxViolations` was given. */
  minPassRate: number;
  /** Without it, no rollout may break a rule. */
  maxViolations?: number;
  met: boolean;
};

/** Rollouts that ended other than as `completed`, with one of them as an example. */
export type EarlyEnding = {
  reason: TerminationReason;
  rollouts: number;
  runId: string;
  error?: string;
};

export type EvalReport = Figures & {
  evalId: string;
  label?: string;
  /** The settings that the agent was given. */
  vars?: Record<string, string>;
  environment: string;
  agent: string;
  startedAt: string;
  finishedAt?: string;
  /** How many rollouts each task gets. */
  runs: number;
  /** How many rollouts the whole eval has. */
  planned: number;
  /** How many of them have not run, or were interrupted. They are in no other figure. */
  remaining: number;
  /** The 95% interval of the pass rate, in which a task, or a whole family, is one unit. */
  interval: [low: number, high: number];
  intervalUnit: Unit;
  /** The narrower question: the pass rate on new variants of these same families. */
  freshVariants?: { passRate: number; interval: [low: number, high: number] };
  /** Their variants are among `tasks` too. */
  families: FamilyReport[];
  /** What `meanReward` would be for an agent that does nothing; null if that is not known. */
  idleReward: number | null;
  passHatK: Record<string, number>;
  passAtK: Record<string, number>;
  /** There when the eval has a minimum pass rate, or a limit on violations. */
  gate?: Gate;
  /** There when the eval has a limit on cost or tokens. */
  budget?: Budget;
  /** There when text was planted. The other figures are of clean and injected rollouts together. */
  injections?: InjectionReport;
  /** Every rule that was broken, the most broken first. */
  brokenRules: BrokenRule[];
  /** The 20 that fail most, in graded rollouts. */
  failingChecks: FailingCheck[];
  /** The same by label alone, for tasks that share their checks. */
  failingLabels: FailingLabel[];
  endings: EarlyEnding[];
  tasks: TaskReport[];
};
