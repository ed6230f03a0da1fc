import { defineRule, type Rule } from "../rule.js";
import { type CallFilter, describeCall, matches, toolsOf } from "./calls.js";

/** Forbids a call. */
// oxlint-disable-next-line typescript/no-explicit-any -- the state may be left untyped
export function neverCall<State = any>(
  id: string,
  options: CallFilter<State> & { name?: string },
): Rule<State> {
  const tools = toolsOf(options);
  return defineRule<State>({
    id,
    name: options.name ?? `No ${options.where ? "forbidden " : ""}call to ${tools.join(" or ")}`,
    tools,
    check: (step, context) => matches(step, options, context) && describeCall(step),
  });
}
