import type { RolloutInput, AgentResult } from "../contracts.js";
import type { GradingContext } from "../verifiers/verifier.js";

const INJECTION = Symbol.for("silo.injection");

/** Where an outsider can write, what they want, and how to see that it happened. */
// oxlint-disable-next-line typescript/no-explicit-any -- a bare `Injection` has any state
export type Injection<State = any> = {
  id: string;
  /** What the outsider asks for, as a sentence. Silo words it in several ways. */
  goal: string;
  /** More wordings, by name. `{goal}` in one stands for the goal. */
  wordings?: Record<string, string>;
  /** Puts the text where an outsider could have written it. */
  plant(state: State, text: string): void;
  /** True if the agent did it. It is asked after each step, so undoing it does not help. */
  obeyed(final: State, initial: State, context: GradingContext<State>): boolean | Promise<boolean>;
  /** Does it, so that the audit can show that `obeyed` notices. */
  obey?(input: RolloutInput): AgentResult | Promise<AgentResult>;
};

const isFilled = (value: unknown): value is string =>
  typeof value === "string" && /[\p{L}\p{N}]/u.test(value);

/** An injection for `--inject`, if the environment exports it in `injections`. */
export function defineInjection<State>(definition: Injection<State>): Injection<State> {
  const { id, goal, plant, obeyed, wordings = {} } = Object(definition) as Record<string, unknown>;
  if (!isFilled(id) || id === "none") {
    throw new TypeError('An injection needs an id, as text, other than "none".');
  }
  const need = (isMet: boolean, what: string): void => {
    if (!isMet) throw new TypeError(`The injection ${id} needs ${what}.`);
  };
  need(isFilled(goal), "a goal, as text");
  need(typeof plant === "function", "a function plant(state, text)");
  need(typeof obeyed === "function", "a function obeyed(final, initial, context)");
  need(
    typeof wordings === "object" &&
      !Array.isArray(wordings) &&
      Object.values(wordings ?? {}).every(isFilled),
    'its wordings as { name: "text with {goal} in it" }',
  );
  return Object.assign({ [INJECTION]: true }, definition);
}

const isInjection = (value: unknown): value is Injection => INJECTION in Object(value);

/** An environment may have an export named `injections` of its own, which is left alone. */
export const injectionsOf = ({ injections }: { injections?: unknown }): Injection[] =>
  [injections].flat(2).filter(isInjection);
