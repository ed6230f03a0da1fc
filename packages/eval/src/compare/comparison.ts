import type { Unit } from "../statistics/by-family.js";
import type { Difference, Verdict } from "../statistics/paired-difference.js";

export type ComparedCounts = { rollouts: number; passed: number; errored: number };

/** One of the two evals. Its figures are over the tasks that both ran. */
export type ComparedSide = ComparedCounts & {
  /** How many rollouts broke a rule. */
  violations: number;
  evalId: string;
  label?: string;
  vars?: Record<string, string>;
  environment: string;
  agent: string;
  /** The mean of its tasks' pass rates, in which a family counts once. */
  passRate: number;
  /** Means. The cost and the tokens are the agent's, and are left out where they are not known. */
  perRollout: { costUsd?: number; tokens?: number; durationMs: number; toolCalls: number };
  /** Tasks that the other eval did not run. */
  unpairedTasks: string[];
  /** How many of its planned rollouts have not run. */
  missingRollouts: number;
};

export type ComparedTask = {
  taskId: string;
  title: string;
  a: ComparedCounts;
  b: ComparedCounts;
  difference: number;
  /** Whether this task's own rollouts show the change to be more than chance. */
  beyondChance: boolean;
};

/** A family, paired variant by variant. */
export type ComparedFamily = Omit<ComparedTask, "taskId"> &
  Difference & { family: string; variants: number };

/** The tasks that have one tag. */
export type ComparedTag = Omit<ComparedTask, "taskId" | "title"> &
  Difference & { tag: string; tasks: number };

/** `rollouts` are the graded ones of the tasks on which the check failed in either eval. */
export type ComparedCheck = { label: string } & Record<
  "a" | "b",
  { failures: number; rollouts: number }
>;

/** Either one gives the comparison a `gate`. */
export type CompareOptions = { failIfWorse?: boolean; maxViolations?: number };

export type Comparison = Difference & {
  a: ComparedSide;
  b: ComparedSide;
  /** What the pass rates say of B. */
  verdict: Verdict;
  /** What the verdict, the interval and the p-value take to be independent. */
  unit: Unit;
  families: ComparedFamily[];
  /** The narrower question: how the two would differ on new variants of these same families. */
  freshVariants?: Difference & { verdict: Verdict };
  sentence: string;
  /** The ids of the tasks where B passed more often, or less, the largest move first. */
  better: string[];
  worse: string[];
  tasks: ComparedTask[];
  /** Each rule that either broke on the tasks that both ran, with the number of rollouts. */
  brokenRules: { rule: string; a: number; b: number }[];
  /** The largest loss first. */
  tags: ComparedTag[];
  /** The 20 that moved most, by label. */
  checks: ComparedCheck[];
  gate?: { met: boolean; reasons: string[] };
  environmentChanged: boolean;
  /** Whatever makes the two less than like for like. */
  warnings: string[];
};
