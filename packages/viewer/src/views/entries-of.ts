import type { JsonObject, PatchOperation, TraceEvent } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import type { FieldChange } from "@burn0/silo-runner";
import { advance, hashOf } from "@burn0/silo-runner/internal";
import { draftOf } from "../world/draft-of.js";
import { changesOf } from "./changes-of.js";
import { clipJson, clipValue, shortened } from "./clip.js";
import type { CallEntry, Entry, TextEntry } from "./shapes.js";

type Result = Extract<TraceEvent, { type: "tool_result" }>;

/** The order of a patch's paths, and of an object's keys, makes no difference to the world. */
function writeKeyOf(patch: PatchOperation[]): string | undefined {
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

function textOf(event: TraceEvent, limit: number): Omit<TextEntry, "step"> | undefined {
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
    default:
      return undefined;
  }
}

/** Follows a world from `seed`, patch by patch. Once one does not fit, earlier values are unknown. */
export function follow(seed: JsonObject | undefined): (patch: PatchOperation[]) => FieldChange[] {
  let draft = seed && draftOf(seed);
  return (patch) => {
    try {
      return patch.flatMap((operation) => {
        draft?.prepare(operation);
        return advance(draft?.world, [operation]);
      });
    } catch {
      draft = undefined;
      return advance(undefined, patch);
    }
  };
}

/** A run's timeline. `limitOf` says how many characters of each value an entry keeps. */
export function entriesOf(
  events: TraceEvent[],
  seed: JsonObject | undefined,
  limitOf: (index: number) => number,
): Entry[] {
  const apply = follow(seed);
  const entries: Entry[] = [];
  let open: { call: CallEntry; limit: number } | undefined;
  for (const event of events) {
    const step = open?.call.step ?? 0;
    if (event.type === "tool_call") {
      const limit = limitOf(entries.length);
      const call: CallEntry = {
        type: "call",
        step: step + 1,
        tool: shortened(event.tool, 200),
        input: clipJson(event.input, limit),
        isError: false,
        changes: { records: [], fields: 0, more: 0 },
      };
      open = { call, limit };
      entries.push(call);
    } else if (event.type === "tool_result" && open) {
      const { call, limit } = open;
      const { output, isError, durationMs, stack, fault, patch, unfinished } = event;
      const unseen = fault?.output === undefined ? undefined : clipJson(fault.output, limit);
      Object.assign(call, {
        output: unfinished ? undefined : clipJson(output, limit),
        isError,
        error: errorOf(event),
        durationMs,
        stack: stack && shortened(stack),
        fault: fault && { kind: fault.kind, output: unseen },
        changes: changesOf(apply(patch), Math.ceil(limit / 8), Math.ceil(limit / 40)),
        writeKey: writeKeyOf(patch),
      } satisfies Partial<CallEntry>);
    } else {
      const found = textOf(event, limitOf(entries.length));
      if (found) entries.push({ ...found, step });
    }
  }
  return entries;
}

/** The more events a run has, the less of each is sent at first. */
export function usualLimit(events: TraceEvent[]): () => number {
  return () => Math.min(Math.max(Math.round(2_000_000 / events.length), 400), 4000);
}
