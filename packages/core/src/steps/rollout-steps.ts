import { withoutThinking } from "../answers/thinking.js";
import type { Message } from "../contracts.js";
import type { EventBody } from "../episode/events.js";
import { type TraceEntry, unknownEvent } from "../episode/trace-fold.js";
import { cloneJson } from "../json/copy-json.js";
import type { JsonValue } from "../json/json-value.js";
import type { Step, StepBody, StepChange } from "./step.js";
import type { WorldHistory } from "./world-history.js";

/** An answer as text, less its thinking. Structured output is JSON, and no answer is "". */
export const asText = (output: JsonValue): string =>
  output === null
    ? ""
    : withoutThinking(typeof output === "string" ? output : JSON.stringify(output));

/** A stored trace may hold an agent's message with its thinking still in it. */
export const asSaid = ({ role, text }: Message): Message => ({
  role,
  text: role === "agent" ? withoutThinking(text) : text,
});

type Source = { body: StepBody; number: number; history: WorldHistory; from: number; to: number };

/**
 * One reader's own copy of a step. The worlds and changes are inherited getters, so that printing
 * or copying a step builds no world.
 */
class StepCopy {
  readonly #source: Source;
  #changes: StepChange[] | undefined;
  #output: unknown;

  /** An output can be large, and most readers never look at it. */
  static readonly #OUTPUT: PropertyDescriptor = {
    enumerable: true,
    get(this: StepCopy): unknown {
      return (this.#output ??= cloneJson(Reflect.get(this.#source.body, "output")));
    },
    set(this: StepCopy, output: unknown): void {
      this.#output = output;
    },
  };

  static of(source: Source): Step {
    const { body, number } = source;
    const copy = new StepCopy(source);
    if (body.type !== "call") return Object.assign(copy, body, { number });
    const call = copy as unknown as Record<string, unknown>;
    call.type = body.type;
    call.callId = body.callId;
    call.tool = body.tool;
    call.input = cloneJson(body.input as unknown);
    call.isError = body.isError;
    call.number = number;
    if (body.fault) call.fault = cloneJson(body.fault);
    return Object.defineProperty(copy, "output", StepCopy.#OUTPUT) as unknown as Step;
  }

  static again(step: Step): Step {
    return StepCopy.of((step as unknown as StepCopy).#source);
  }

  static readAfter<Value>(step: object, read: (state: object) => Value): Value {
    if (!(#source in step)) return read((step as Step<object>).after);
    return step.#source.history.glance(step.#source.to, read);
  }

  private constructor(source: Source) {
    this.#source = source;
  }

  get before(): object {
    return this.#source.history.at(this.#source.from);
  }

  get after(): object {
    return this.#source.history.at(this.#source.to);
  }

  get changes(): StepChange[] {
    const { history, from, to } = this.#source;
    return (this.#changes ??= from === to ? [] : cloneJson(history.changesOf(to)));
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { ...this.#source.body, number: this.#source.number };
  }
}

/** A step as it was recorded, whatever has been done to this copy of it. */
export const copyStep = (step: Step): Step => StepCopy.again(step);

/** Reads the world after a step without building one for that step. `read` must not keep it. */
export const readAfter = <State, Value>(step: Step<State>, read: (state: State) => Value): Value =>
  StepCopy.readAfter(step, read as (state: object) => Value);

function bodyOf({ event, result }: TraceEntry<EventBody>): StepBody | undefined {
  switch (event.type) {
    case "tool_call": {
      const { callId, tool, input } = event;
      const { output = null, isError = true, fault } = result ?? {};
      return { type: "call", callId, tool, input, output, isError, ...(fault && { fault }) };
    }
    case "message":
      return { type: "message", ...asSaid(event) };
    case "world_event":
      return { type: "event", name: event.name };
    case "agent_output":
      return { type: "answer", text: asText(event.output) };
    case "run_start":
    case "model_step":
    case "transcript":
    case "user_left":
    case "run_end":
    case "verifier_result":
      return undefined;
    default:
      return unknownEvent(event);
  }
}

/** The steps as verifiers and rules see them. `history` must be new. */
export function rolloutSteps(
  entries: readonly TraceEntry<EventBody>[],
  history: WorldHistory,
): Step[] {
  const steps: Step[] = [];
  let version = 0;
  for (const entry of entries) {
    const body = bodyOf(entry);
    if (!body) continue;
    const from = version;
    version = history.add(entry.patch);
    steps.push(StepCopy.of({ body, number: steps.length + 1, history, from, to: version }));
  }
  return steps;
}
