import type { Difference } from "../statistics/paired-difference.js";

export type ComparedCounts = { rollouts: number; passed: number; errored: number };

/** One of the two evals. Its figures are over the tasks that both ran. */
export type ComparedSide = ComparedCounts & {
  /** How many rollouts broke a rule. */
  violations: number;
  evalId: string;
  environment: string;
  agent: string;
  /** The mean of its tasks' pass rates. */
  passRate: number;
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

export type Comparison = Difference & {
  a: ComparedSide;
  b: ComparedSide;
  /** What the pass rates say of B. */
  verdict: "better" | "worse" | "inconclusive";
  sentence: string;
  /** The ids of the tasks where B passed more often, or less, the largest move first. */
  better: string[];
  worse: string[];
  tasks: ComparedTask[];
  /** Each rule that either broke on the tasks that both ran, with the number of rollouts. */
  brokenRules: { rule: string; a: number; b: number }[];
  environmentChanged: boolean;
  /** Whatever makes the two less than like for like. */
  warnings: string[];
};
