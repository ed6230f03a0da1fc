import type { Message, RecordedCall, SiloTask, TerminationReason } from "../contracts.js";
import type { JudgeAccess } from "../judges/judge.js";
import type { Rule, RuleVerdict, Violation } from "../rules/rule.js";
import type { Step } from "../steps/step.js";

export type VerifierCheck = { label: string; passed: boolean; detail: string; required: boolean };

// oxlint-disable-next-line typescript/no-explicit-any -- a bare `VerifierContext` has any state
export type VerifierContext<State = any> = JudgeAccess & {
  /** The agent's answer as text, less its thinking. Structured output is JSON, and no answer is "". */
  agentOutput: string;
  /** A value that fits the task's `answerSchema`, or undefined. */
  // oxlint-disable-next-line typescript/no-explicit-any -- only the task's schema knows its type
  answer: any;
  task: SiloTask;
  terminationReason: TerminationReason;
  calls: RecordedCall[];
  messages: Message[];
  /** The rollout in order, with the world around each step. */
  steps: Step<State>[];
};

/** What a verifier lists: checks, and rules for its task alone. */
export type VerifierItem<State> = VerifierCheck | RuleVerdict | Rule<State>;

// oxlint-disable-next-line typescript/no-explicit-any -- a bare `SiloVerifier[]` holds verifiers of any state
export type SiloVerifier<State = any> = {
  id: string;
  /** The one task that it grades. A verifier that many tasks name leaves it out. */
  taskId?: string;
  name: string;
  check(
    final: State,
    initial: State,
    context: VerifierContext<State>,
  ): VerifierItem<State>[] | Promise<VerifierItem<State>[]>;
};

export type VerifierOutcome = {
  passed: boolean;
  reward: number;
  requiredPassed: number;
  requiredTotal: number;
  /** The labels of the required checks that failed. */
  failedRequired: string[];
  checksPassed: number;
  checksFailed: number;
  checks: VerifierCheck[];
  /** The rules that were broken. It is left out where no rule applies. */
  violations?: Violation[];
};
