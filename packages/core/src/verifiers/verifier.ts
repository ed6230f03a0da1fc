import type { Message, RecordedCall, SiloTask, TerminationReason } from "../contracts.js";
import type { JudgeAccess } from "../judges/judge.js";
import type { Rule, RuleVerdict, Violation } from "../rules/rule.js";
import type { Step } from "../steps/step.js";

export type VerifierCheck = { label: string; passed: boolean; detail: string; required: boolean };

/** What Silo gives every verifier that it runs, and a context that is built by hand may leave out. */
type GradingServices<State> = JudgeAccess & {
  /** A value that fits the task's `answerSchema`, or undefined. */
  // oxlint-disable-next-line typescript/no-explicit-any -- only the task's schema knows its type
  answer: any;
  /** The rollout in order, with the world around each step. */
  steps: Step<State>[];
};

// oxlint-disable-next-line typescript/no-explicit-any -- a bare `VerifierContext` has any state
export type VerifierContext<State = any> = Partial<GradingServices<State>> & {
  /** The agent's answer as text, less its thinking. Structured output is JSON, and no answer is "". */
  agentOutput: string;
  task: SiloTask;
  terminationReason: TerminationReason;
  calls: RecordedCall[];
  messages: Message[];
};

/** A verifier's context with nothing left out. */
// oxlint-disable-next-line typescript/no-explicit-any -- a bare `GradingContext` has any state
export type GradingContext<State = any> = VerifierContext<State> & GradingServices<State>;

/** What a verifier lists: checks, and rules for its task alone. */
export type VerifierItem<State> = VerifierCheck | RuleVerdict | Rule<State>;

// oxlint-disable-next-line typescript/no-explicit-any -- a bare `SiloVerifier[]` holds verifiers of any state
export type SiloVerifier<State = any, Context = VerifierContext<State>> = {
  id: string;
  /** The one task that it grades. A verifier that many tasks name leaves it out. */
  taskId?: string;
  name: string;
  check(
    final: State,
    initial: State,
    context: Context,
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
