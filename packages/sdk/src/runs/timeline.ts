import type { Fault, JsonValue, TraceEvent } from "@burn0/silo-core";
import { foldTrace } from "@burn0/silo-core/internal";
import { type FieldChange, readSeed } from "@burn0/silo-runner";
import { followChanges, recordOf } from "@burn0/silo-runner/internal";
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
  /** Present when the call arrived as an HTTP request. */
  http?: { method: string; path: string };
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
  | (Extract<TraceEvent, { type: "world_event" }> & { changes: FieldChange[] })
  | Exclude<TraceEvent, { type: "tool_call" | "tool_result" | "world_event" }>;

export function timeline(root: string, id: string): TimelineEntry[] {
  const { run, events } = openStoredRun(root, id);
  const changesOf = followChanges(readSeed(root, recordOf(run)));
  return foldTrace(events).map(({ event, result, calls, patch }) => {
    const changes = changesOf(patch);
    if (event.type === "world_event") return { ...event, changes };
    if (event.type !== "tool_call") return event;
    const call = { ...event, type: "call", step: calls, changes } as const;
    if (!result) return { ...call, unfinished: true };
    const { output, isError, durationMs, stack, unfinished, fault } = result;
    return { ...call, output, isError, durationMs, stack, unfinished, fault };
  });
}
