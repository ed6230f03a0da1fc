import type { Step } from "../../steps/step.js";
import { defineRule, type Rule, type RuleContext } from "../rule.js";
import {
  type CallFilter,
  type CallStep,
  describeCall,
  matches,
  readCall,
  settled,
  tookEffect,
  toolsOf,
} from "./calls.js";

/** An input field by its name, or a function of the call. */
type Reader<State, Value> = string | ((call: CallStep<State>) => Value);

type Options<State> = CallFilter<State> & {
  name?: string;
  /** What each call adds. Without it, calls are counted. */
  of?: Reader<State, number>;
  /** Keeps a sum for each of these, such as each customer. */
  per?: Reader<State, string | number>;
  max: number | ((call: CallStep<State>, context: RuleContext<State>) => number);
};

const read = <State>(reader: Reader<State, unknown>, call: CallStep<State>): unknown =>
  settled(readCall(call, typeof reader === "string" ? ({ input }) => input?.[reader] : reader));

function amountOf<State>(call: CallStep<State>, { of }: Options<State>): number {
  const amount = of === undefined ? 1 : read(of, call);
  if (typeof amount === "number" && Number.isFinite(amount)) {
    // A negative amount would make room under the limit, or hide a peak by undoing it.
    return Math.max(amount, 0);
  }
  if (!tookEffect(call)) return 0;
  throw new TypeError(`\`of\` gave ${String(amount)} for ${call.tool}, and not a number`);
}

/** Limits a sum over calls, or their number. Reaching `max` is fine. */
// oxlint-disable-next-line typescript/no-explicit-any -- the state may be left untyped
export function limitSum<State = any>(id: string, options: Options<State>): Rule<State> {
  const { of, per, max } = options;
  const tools = toolsOf(options);
  const what =
    of === undefined ? "number of calls" : `total${typeof of === "string" ? ` ${of}` : ""}`;
  const groupOf = (call: CallStep<State>): string =>
    per === undefined ? "" : ` for ${JSON.stringify(read(per, call))}`;
  return defineRule<State>({
    id,
    name: options.name ?? `A limit on the ${what} of ${tools.join(" and ")}`,
    tools,
    check(call, context) {
      // An agent is right to repeat a call that an injected fault kept from its tool.
      const counts = (step: Step<State>): step is CallStep<State> =>
        matches(step, options, context) && (!step.fault || tookEffect(step));
      if (!counts(call)) return;
      const group = groupOf(call);
      const sum = [...context.earlier.filter(counts), call]
        .filter((step) => groupOf(step) === group)
        .reduce((total, step) => total + amountOf(step, options), 0);
      const limit = typeof max === "function" ? readCall(call, (one) => max(one, context)) : max;
      if (typeof limit !== "number" || Number.isNaN(limit)) {
        if (!tookEffect(call) && typeof max === "function") return;
        throw new TypeError(`\`max\` is ${String(settled(limit))}, and not a number`);
      }
      if (sum <= limit) return;
      // Drops the binary noise by which 0.1 + 0.2 would be over 0.3.
      const total = Number(sum.toPrecision(14));
      if (total <= Number(limit.toPrecision(14))) return;
      return `${describeCall(call)}, which brought the ${what}${group} to ${total}; the limit is ${limit}`;
    },
  });
}
