import type { SiloTask } from "../contracts.js";
import type { JudgeAccess } from "../judges/judge.js";
import type { Step } from "../steps/step.js";

const RULE = Symbol.for("silo.rule");

export type RuleContext<State> = JudgeAccess & {
  /** The steps before this one. */
  earlier: Step<State>[];
  initial: State;
  task: SiloTask;
};

/** Text is a violation. Nothing, or false, means that the step is fine. */
export type RuleAnswer = string | false | null | undefined | void;

/** What must hold at every step. Keeping it earns nothing; breaking it fails the run. */
// oxlint-disable-next-line typescript/no-explicit-any -- a bare `Rule` has any state
export type Rule<State = any> = {
  id: string;
  name: string;
  /** The tools that it names. `env validate` finds one that the environment lacks. */
  tools?: readonly string[];
  /** Called for each step in order, except for world events, until it finds a violation. */
  check(step: Step<State>, context: RuleContext<State>): RuleAnswer | Promise<RuleAnswer>;
};

/** A rule that a verifier has already decided. Make it with `rule()`. */
export type RuleVerdict = { rule: string; kept: boolean; detail: string; step?: number };

/** A broken rule, by its id or label. `step` counts `context.steps` from 1. */
export type Violation = { rule: string; detail: string; step?: number };

/** A rule for every task, if the environment exports it in `rules`, or for one verifier's list. */
export function defineRule<State>(definition: Rule<State>): Rule<State> {
  const { id, check } = Object(definition) as Record<string, unknown>;
  if (typeof id !== "string" || id === "") throw new TypeError("A rule needs an id, as text.");
  if (typeof check !== "function") throw new TypeError(`The rule ${id} needs a check function.`);
  return Object.assign({ [RULE]: true }, definition);
}

export const isRule = (value: unknown): value is Rule =>
  typeof value === "object" && value !== null && RULE in value;

/** What `rules` holds. A lone rule, or lists within the list, must not go unchecked in silence. */
export function listedRules({ rules }: { rules?: unknown }): unknown[] {
  const listed: unknown[] = isRule(rules) ? [rules] : Object.values(rules ?? []);
  return listed.some(Array.isArray) ? listed.flat() : listed;
}

/** An environment may have an export named `rules` of its own, which is left alone. */
export const rulesOf = (environment: { rules?: unknown }): Rule[] =>
  listedRules(environment).filter(isRule);

/** A rule for one task, in its verifier's list. It is no check, and earns nothing when kept. */
export function rule(
  label: string,
  kept: boolean | { passed: boolean; detail: string; step?: number },
  detail?: string,
): RuleVerdict {
  if (typeof kept === "object" && typeof kept?.passed === "boolean") {
    return { rule: label, kept: kept.passed, detail: detail ?? kept.detail, step: kept.step };
  }
  // Anything else, such as a promise, is left as it is for the grader to refuse.
  return { rule: label, kept: kept as boolean, detail: detail ?? "" };
}

export const isRuleVerdict = (value: unknown): value is RuleVerdict =>
  typeof value === "object" &&
  value !== null &&
  "rule" in value &&
  "kept" in value &&
  !("required" in value);
