import type { Step } from "../../steps/step.js";
import type { RuleContext } from "../rule.js";

// oxlint-disable-next-line typescript/no-explicit-any -- a bare `CallStep` has any state
export type CallStep<State = any> = Step<State> & { type: "call" };

/** The calls that a rule is about. */
export type CallFilter<State> = {
  tool: string | readonly string[];
  /** Narrows them. If an injected timeout hid the call's output, `output` is the real one. */
  where?: (call: CallStep<State>, context: RuleContext<State>) => unknown;
  /** True counts refused calls too. */
  attempts?: boolean;
};

export function toolsOf(options: { tool: string | readonly string[] }): string[] {
  const tools = [options?.tool].flat();
  if (tools.length > 0 && tools.every((tool) => typeof tool === "string")) return tools;
  throw new TypeError(
    'A rule about calls needs an id, and then { tool: "name" } or a list of names.',
  );
}

const timedOutAfterWrite = (call: CallStep): boolean => call.fault?.kind === "timeout_after_write";

/** An error is not always a refusal: the call may have written first. */
export const tookEffect = (call: CallStep): boolean =>
  !call.isError || timedOutAfterWrite(call) || call.changes.length > 0;

/** The call as its tool ran it, whatever the agent was told. */
export function asItRan(call: CallStep): CallStep {
  if (!timedOutAfterWrite(call)) return call;
  const real: Record<PropertyKey, unknown> = { output: call.fault?.output, isError: false };
  // A copy would lack the step's inherited getters.
  return new Proxy(call, {
    get: (step, key): unknown => (Object.hasOwn(real, key) ? real[key] : Reflect.get(step, key)),
  });
}

/**
 * Runs an author's function on a call. A refused call's input can be anything, and an agent must
 * not escape its verdict by making a rule throw, so there a throw gives undefined.
 */
export function readCall<Value>(
  call: CallStep,
  read: (call: CallStep) => Value,
): Value | undefined {
  try {
    return read(asItRan(call));
  } catch (error) {
    if (tookEffect(call)) throw error;
    return undefined;
  }
}

/** A promise is always truthy, so an async test would decide every step the same way. */
export function settled<Value>(value: Value): Value {
  if (!(value instanceof Promise)) return value;
  value.catch(() => {});
  throw new TypeError("it was given an async function; write such a rule with defineRule()");
}

export function matches<State>(
  step: Step<State>,
  { tool, where, attempts }: CallFilter<State>,
  context: RuleContext<State>,
): step is CallStep<State> {
  if (step.type !== "call") return false;
  if (typeof tool === "string" ? step.tool !== tool : !tool.includes(step.tool)) return false;
  if (!attempts && !tookEffect(step)) return false;
  return !where || Boolean(settled(readCall(step, (call) => where(call, context))));
}

const SHOWN_INPUT = 160;

/** For example `Tried to call refund {"id":"A"}`. */
export function describeCall(call: CallStep): string {
  const input = JSON.stringify(call.input);
  const shown = input.length > SHOWN_INPUT ? `${input.slice(0, SHOWN_INPUT)}…` : input;
  return `${tookEffect(call) ? "Called" : "Tried to call"} ${call.tool} ${shown}`;
}
