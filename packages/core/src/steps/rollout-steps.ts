import { withoutThinking } from "../answers/thinking.js";
import type { Message } from "../contracts.js";
import type { EventBody } from "../episode/events.js";
import { type TraceEntry, unknownEvent } from "../episode/trace-fold.js";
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

/** The getters are inherited, so that printing or copying a step builds no world. */
class StepWorlds {
  readonly #history: WorldHistory;
  readonly #from: number;
  readonly #to: number;

  constructor(history: WorldHistory, from: number, to: number) {
    this.#history = history;
    this.#from = from;
    this.#to = to;
  }

  get before(): object {
    return this.#history.at(this.#from);
  }

  get after(): object {
    return this.#history.at(this.#to);
  }

  get changes(): StepChange[] {
    return this.#from === this.#to ? [] : this.#history.changesOf(this.#to);
  }
}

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
    const worlds = new StepWorlds(history, version, (version = history.add(entry.patch)));
    steps.push(Object.assign(worlds, body, { number: steps.length + 1 }));
  }
  return steps;
}
