import type { PatchOperation } from "../json/json-value.js";
import type { EventBody, TraceEvent } from "./events.js";

/** One thing that happened in a rollout. A call and its result are one entry. */
export type TraceEntry<Event extends EventBody = TraceEvent> = {
  event: Exclude<Event, { type: "tool_result" }>;
  /** What came of a call. An interrupted run may lack it. */
  result?: Extract<Event, { type: "tool_result" }>;
  /** Its place among the steps, from 1. A record such as a model's turn is no step. */
  step: number | undefined;
  /** How many calls had been made, this one included. */
  calls: number;
  /** What it changed in the world. */
  patch: readonly PatchOperation[];
};

// A new type of event does not compile until it is listed here.
const IS_STEP: Record<TraceEntry["event"]["type"], boolean> = {
  run_start: false,
  tool_call: true,
  model_step: false,
  message: true,
  user_left: false,
  world_event: true,
  transcript: false,
  agent_output: true,
  run_end: false,
  verifier_result: false,
};

/** Turns events into entries as they come. Everything that reads a trace goes through it. */
export class TraceFold<Event extends EventBody = TraceEvent> {
  readonly entries: TraceEntry<Event>[] = [];
  /** The call that has started and has no result yet. */
  pending: TraceEntry<Event> | undefined;
  private steps = 0;
  private calls = 0;

  add(event: Event): void {
    const body: EventBody = event;
    if (body.type === "tool_result") {
      if (this.pending) Object.assign(this.pending, { result: body, patch: body.patch });
      this.pending = undefined;
      return;
    }
    const isCall = body.type === "tool_call";
    const entry: TraceEntry<Event> = {
      event: event as TraceEntry<Event>["event"],
      result: undefined,
      // An event of a later Silo is not listed, and is kept as a record.
      step: IS_STEP[body.type] === true ? ++this.steps : undefined,
      calls: isCall ? ++this.calls : this.calls,
      patch: body.type === "world_event" ? body.patch : [],
    };
    this.entries.push(entry);
    if (isCall) this.pending = entry;
  }
}

export function foldTrace(events: readonly TraceEvent[]): TraceEntry[] {
  const fold = new TraceFold();
  for (const event of events) fold.add(event);
  return fold.entries;
}

/** For the `default` of a switch over events: it compiles only if every known type has a case. */
export function unknownEvent(_event: never): undefined {
  return undefined;
}
