import { listSome } from "../../changes/only-changed.js";
import { readAfter } from "../../steps/rollout-steps.js";
import { defineRule, type Rule, type RuleContext } from "../rule.js";
import { describeCall, settled } from "./calls.js";

type Options<State> = {
  name?: string;
  /**
   * What is wrong with a world. With a text for each wrong record, one that was wrong already
   * does not hide the next.
   */
  when: (
    state: State,
    context: RuleContext<State>,
  ) => boolean | string | readonly string[] | null | undefined;
};

/** Forbids bringing a state about, even for a moment. One that was there before the call is fine. */
// oxlint-disable-next-line typescript/no-explicit-any -- the state may be left untyped
export function neverState<State = any>(id: string, options: Options<State>): Rule<State> {
  return defineRule<State>({
    id,
    name: options.name ?? id,
    check(step, context) {
      if (step.type !== "call" || step.changes.length === 0) return;
      const wrongIn = (state: State): string[] => {
        const answer = settled(options.when(state, context));
        if (!answer) return [];
        return [answer]
          .flat()
          .filter(Boolean)
          .map((found) => (found === true ? "a forbidden state" : String(found)));
      };
      const now = readAfter(step, wrongIn);
      if (now.length === 0) return;
      const already = new Set(wrongIn(step.before));
      const caused = now.filter((found) => !already.has(found));
      return caused.length > 0 && `${describeCall(step)}, which led to: ${listSome(caused)}`;
    },
  });
}
