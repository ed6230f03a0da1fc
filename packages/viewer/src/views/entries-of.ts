import type { JsonObject, PatchOperation, TraceEvent } from "@burn0/silo-core";
import {
  foldTrace,
  isPlainObject,
  type TraceEntry,
  unknownEvent,
  withoutReorders,
} from "@burn0/silo-core/internal";
import { followChanges, hashOf } from "@burn0/silo-runner/internal";
import { changesOf } from "./changes-of.js";
import { clipJson, clipValue, shortened } from "./clip.js";
import type { CallEntry, Entry, TextEntry } from "./shapes.js";

type Result = Extract<TraceEvent, { type: "tool_result" }>;

/** The order of a patch's paths, and of an object's keys, does not make two writes differ. */
function writeKeyOf(patch: readonly PatchOperation[]): string | undefined {
  const sorted = (_: string, value: unknown): unknown =>
    isPlainObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  const operations = patch.map((operation) => JSON.stringify(operation, sorted));
  return patch.length === 0 ? undefined : hashOf(operations.sort().join("\n"));
}

function errorOf({ output, isError }: Result): string | undefined {
  const error = isPlainObject(output) ? (output.error ?? output) : output;
  const message = isPlainObject(error) ? (error.message ?? error.code) : error;
  return isError && typeof message === "string" ? shortened(message, 200) : undefined;
}

function outcomeOf(result: Result, limit: number): Partial<CallEntry> {
  const { output, isError, durationMs, stack, fault, unfinished } = result;
  const unseen = fault?.output === undefined ? undefined : clipJson(fault.output, limit);
  return {
    output: unfinished ? undefined : clipJson(output, limit),
    isError,
    error: errorOf(result),
    durationMs,
    stack: stack && shortened(stack),
    fault: fault && { kind: fault.kind, output: unseen },
  };
}

function textOf(
  event: Exclude<TraceEntry["event"], { type: "tool_call" }>,
  limit: number,
): Omit<TextEntry, "step"> | undefined {
  const clip = (value: unknown): TextEntry["text"] => clipValue(value, limit);
  switch (event.type) {
    case "message":
      return { type: event.role === "user" ? "user" : "agent", text: clip(event.text) };
    case "user_left":
      return { type: "left", text: clip("The user left the conversation.") };
    case "agent_output":
      return { type: "answer", text: clip(event.output) };
    case "model_step": {
      const { type: _type, seq: _seq, at: _at, model, text, usage, ...rest } = event;
      const extra = Object.keys(rest).length > 0 ? clipJson(rest, limit) : undefined;
      const name = typeof model === "string" ? shortened(model, 100) : undefined;
      return { type: "model", text: clip(text ?? ""), model: name, usage, extra };
    }
    case "run_end": {
      if (event.terminationReason === "completed") return undefined;
      const text = clip(event.error ?? event.terminationReason);
      return { type: "ending", text, stack: event.stack && shortened(event.stack) };
    }
    case "verifier_result":
      if (event.error === undefined) return undefined;
      return {
        type: "verifier",
        text: clip(event.error),
        stack: event.stack && shortened(event.stack),
      };
    case "run_start":
    case "world_event":
      return undefined;
    default:
      return unknownEvent(event);
  }
}

/** A run's timeline. `limitOf` says how many characters of each value an entry keeps. */
export function entriesOf(
  events: TraceEvent[],
  seed: JsonObject | undefined,
  limitOf: (index: number) => number,
): Entry[] {
  const follow = followChanges(seed);
  const entries: Entry[] = [];
  for (const { event, result, calls: step, patch } of foldTrace(events)) {
    const limit = limitOf(entries.length);
    const changes = follow(patch);
    if (event.type !== "tool_call") {
      const found = textOf(event, limit);
      if (found) entries.push({ ...found, step });
      continue;
    }
    entries.push({
      type: "call",
      step,
      tool: shortened(event.tool, 200),
      input: clipJson(event.input, limit),
      isError: false,
      ...(result && outcomeOf(result, limit)),
      changes: changesOf(changes, Math.ceil(limit / 8), Math.ceil(limit / 40)),
      writeKey: writeKeyOf(withoutReorders(patch)),
    });
  }
  return entries;
}

/** The more events a run has, the less of each is sent at first. */
export function usualLimit(events: TraceEvent[]): () => number {
  return () => Math.min(Math.max(Math.round(2_000_000 / events.length), 400), 4000);
}
