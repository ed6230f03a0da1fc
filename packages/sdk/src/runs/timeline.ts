import type { Fault, JsonValue, PatchOperation, TraceEvent } from "@burn0/silo-core";
import { type FieldChange, readSeed } from "@burn0/silo-runner";
import { advance, recordOf } from "@burn0/silo-runner/internal";
import { openStoredRun } from "./open-stored-run.js";

/** A call and what came of it. */
export type TimelineCall = {
  type: "call";
  seq: number;
  at: string;
  /** Counts calls from 1. */
  step: number;
  callId: string;
  tool: string;
  input: JsonValue;
  output?: JsonValue;
  isError?: boolean;
  durationMs?: number;
  /** Present when the tool has a bug. */
  stack?: string;
  /** The tool had not returned when the trace stopped. */
  unfinished?: true;
  /** Present when the error was injected. */
  fault?: Fault;
  /** `from` is left out when the seed's snapshot is gone. */
  changes: FieldChange[];
};

export type TimelineEntry =
  | TimelineCall
  | Exclude<TraceEvent, { type: "tool_call" | "tool_result" }>;

export function timeline(root: string, id: string): TimelineEntry[] {
  const { run, events } = openStoredRun(root, id);
  let world = readSeed(root, recordOf(run));
  const changesOf = (patch: PatchOperation[]): FieldChange[] => {
    try {
      return advance(world, patch);
    } catch {
      // The patch does not fit the world, so what fields held before is unknown from here on.
      world = undefined;
      return advance(world, patch);
    }
  };
  const entries: TimelineEntry[] = [];
  let call: TimelineCall | undefined;
  for (const event of events) {
    if (event.type === "tool_call") {
      call = { ...event, type: "call", step: (call?.step ?? 0) + 1, unfinished: true, changes: [] };
      entries.push(call);
    } else if (event.type !== "tool_result") entries.push(event);
    else if (call) {
      const { output, isError, durationMs, stack, unfinished, fault, patch } = event;
      const changes = changesOf(patch);
      Object.assign(call, { output, isError, durationMs, stack, unfinished, fault, changes });
    }
  }
  return entries;
}
