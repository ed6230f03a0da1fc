import type { JsonValue } from "../json/json-value.js";
import { rebuild } from "../world/rebuild.js";
import type { World } from "../world/world.js";
import { unfinished } from "./call-queue.js";
import type { TraceEvent } from "./events.js";
import type { Journal } from "./journal.js";

/** Brings a fresh world and journal to where `history` ends, and closes a call it left open. */
export function resume(world: World, journal: Journal, history: readonly TraceEvent[]): void {
  for (const event of history) journal.note(event);
  rebuild(
    world,
    journal.fold.entries.map(({ event, patch, result }) => ({
      patch,
      aliases: (event.type === "world_event" ? event : result)?.aliases,
    })),
  );
  const started = journal.fold.pending?.event;
  if (started?.type !== "tool_call") return;
  const { callId, tool } = started;
  journal.emit({
    type: "tool_result",
    callId,
    tool,
    output: unfinished(tool).output as JsonValue,
    isError: true,
    durationMs: 0,
    patch: [],
    unfinished: true,
  });
}
