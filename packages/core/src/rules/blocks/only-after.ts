import { sameJson } from "../../changes/same-items.js";
import type { Step } from "../../steps/step.js";
import { defineRule, type Rule, type RuleContext } from "../rule.js";
import {
  asItRan,
  type CallFilter,
  type CallStep,
  describeCall,
  matches,
  readCall,
  settled,
  tookEffect,
  toolsOf,
} from "./calls.js";

type Precondition<State> =
  /** A reply from the user: any, or one that fits. The task's instruction is no reply. */
  | { reply: true | RegExp }
  /** A call that was not refused. `same` names input fields that both calls must agree on. */
  | (Omit<CallFilter<State>, "attempts"> & { same?: string | readonly string[] })
  | ((earlier: Step<State>, call: CallStep<State>) => unknown);

type Options<State> = CallFilter<State> & {
  name?: string;
  after: Precondition<State>;
  /** True asks for it anew after each call that took effect. */
  each?: boolean;
};

function describe<State>(after: Precondition<State>): string {
  if (typeof after === "function") return "the step that must come first";
  if ("reply" in after) {
    return `a reply from the user${after.reply === true ? "" : ` that fits ${after.reply}`}`;
  }
  const same = after.same ? ` with the same ${[after.same].flat().join(" and ")}` : "";
  return `a successful call to ${toolsOf(after).join(" or ")}${same}`;
}

function allows<State>(
  after: Precondition<State>,
  step: Step<State>,
  call: CallStep<State>,
  context: RuleContext<State>,
): boolean {
  if (typeof after === "function") {
    const ask = (earlier: Step): unknown => readCall(call, (later) => after(earlier, later));
    return Boolean(settled(step.type === "call" ? readCall(step, ask) : ask(step)));
  }
  if ("reply" in after) {
    if (step.type !== "message" || step.role !== "user") return false;
    // Unlike `test`, `search` keeps no place between texts.
    return after.reply === true || step.text.search(after.reply) >= 0;
  }
  if (!matches(step, after, context) || asItRan(step).isError) return false;
  return [after.same ?? []].flat().every((field) => {
    const value: unknown = call.input?.[field];
    return value !== undefined && sameJson(step.input?.[field], value);
  });
}

/** Allows a call only after something else, such as the user's reply or an identity check. */
// oxlint-disable-next-line typescript/no-explicit-any -- the state may be left untyped
export function onlyAfter<State = any>(id: string, options: Options<State>): Rule<State> {
  const { after, each } = options;
  const needed = describe(after);
  return defineRule<State>({
    id,
    name: options.name ?? `${toolsOf(options).join(" or ")} only after ${needed}`,
    tools: [...toolsOf(options), ...("tool" in after ? toolsOf(after) : [])],
    check(call, context) {
      if (!matches(call, options, context)) return;
      for (const step of context.earlier.toReversed()) {
        if (allows(after, step, call, context)) return;
        if (each && matches(step, options, context) && tookEffect(step)) {
          return `${describeCall(call)} without ${needed} since the last such call`;
        }
      }
      return `${describeCall(call)} before ${needed}`;
    },
  });
}
