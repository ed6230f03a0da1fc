import type { PatchOperation, TraceEvent } from "@burn0/silo-core";
import {
  foldTrace,
  isPlainObject,
  type TraceEntry,
  unknownEvent,
  withoutReorders,
} from "@burn0/silo-core/internal";
import { hashOf } from "@burn0/silo-runner/internal";
import { changesOf } from "./changes-of.js";
import { clipJson, clipValue, shortened } from "./clip.js";
import type { CallEntry, Entry, Place, TextEntry } from "./shapes.js";
import { clipOutput } from "./skim-trace.js";
import type { Follow } from "./stored-seed.js";

type Result = Extract<TraceEvent, { type: "tool_result" }>;

const sorted = (_: string, value: unknown): unknown =>
  isPlainObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The order of a patch's paths, and of an object's keys, does not make two writes differ. */
function keysOf(call: unknown, patch: readonly PatchOperation[]): Partial<CallEntry> {
  if (patch.length === 0) return {};
  const operations = patch.map((operation) => JSON.stringify(operation, sorted));
  return {
    writeKey: hashOf(operations.sort().join("\n")),
    callKey: hashOf(JSON.stringify(call, sorted)),
  };
}

function errorOf({ output }: Result): string | undefined {
  const error = isPlainObject(output) ? (output.error ?? output) : output;
  const message = isPlainObject(error) ? (error.message ?? error.code) : error;
  return typeof message === "string" ? shortened(message, 200) : undefined;
}

function outcomeOf(result: Result, limit: number): Partial<CallEntry> {
  const { isError, durationMs, stack, fault, unfinished } = result;
  const unseen = fault?.output === undefined ? undefined : clipJson(fault.output, limit);
  return {
    output: unfinished ? undefined : clipOutput(result, limit),
    isError,
    error: isError ? errorOf(result) : undefined,
    durationMs,
    stack: stack && shortened(stack),
    fault: fault && { kind: fault.kind, output: unseen },
  };
}

function textOf(
  event: Exclude<TraceEntry["event"], { type: "tool_call" }>,
  limit: number,
): Omit<TextEntry, keyof Place> | undefined {
  const clip = (value: unknown): TextEntry["text"] => clipValue(value, limit);
  switch (event.type) {
    case "message": {
      const thinking = event.thinking ? clip(event.thinking) : undefined;
      return { type: event.role === "user" ? "user" : "agent", text: clip(event.text), thinking };
    }
    case "world_event":
      return { type: "event", text: clip(event.name) };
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
    case "transcript":
      return undefined;
    default:
      return unknownEvent(event);
  }
}

/** A run's timeline. `limitOf` says how many characters of each value an entry keeps. */
export function entriesOf(
  events: TraceEvent[],
  follow: Follow,
  limitOf: (index: number) => number,
): Entry[] {
  const entries: Entry[] = [];
  let moment = 0;
  for (const entry of foldTrace(events)) {
    const { event, result, patch } = entry;
    if (isMoment(entry)) moment++;
    const place = { step: entry.calls, moment, number: entry.step };
    const limit = limitOf(entries.length);
    const changes = changesOf(follow(patch), Math.ceil(limit / 8), Math.ceil(limit / 40));
    if (event.type !== "tool_call") {
      const found = textOf(event, limit);
      if (found) entries.push({ ...found, ...place, ...(found.type === "event" && { changes }) });
      continue;
    }
    entries.push({
      type: "call",
      ...place,
      tool: shortened(event.tool, 200),
      http: event.http && { method: event.http.method, path: shortened(event.http.path, 500) },
      input: clipJson(event.input, limit),
      isError: false,
      ...(result && outcomeOf(result, limit)),
      changes,
      ...keysOf([event.tool, event.input], withoutReorders(patch)),
    });
  }
  return entries;
}

const isMoment = ({ event }: TraceEntry): boolean =>
  event.type === "tool_call" || event.type === "world_event";

/** What each call and each world event changed, in order. */
export const momentsOf = (events: TraceEvent[]): PatchOperation[][] =>
  foldTrace(events)
    .filter(isMoment)
    .map(({ patch }) => [...patch]);

/** The more events a run has, the less of each is sent at first. */
export function usualLimit(events: TraceEvent[]): () => number {
  return () => Math.min(Math.max(Math.round(2_000_000 / events.length), 400), 4000);
}
