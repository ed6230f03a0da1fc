import type { Agent, EpisodeReport, TraceEvent } from "@burn0/silo-core";
import { copyJson } from "@burn0/silo-core/internal";

/** A copy of JSON data with no secret in it. */
export type Mask = <Value>(value: Value) => Value;

/** Masks what an agent sends before the world has it, so that the stored run replays as it ran. */
export function maskAgent(agent: Agent, mask: Mask): Agent {
  const masked = <Value>(value: Value): Value => {
    try {
      return value === undefined ? value : (mask(copyJson(value)) as Value);
    } catch {
      // It is not JSON, and the episode has its own words for that.
      return value;
    }
  };
  return async (input) => {
    const { callTool, say } = input;
    input.callTool = (name, args, request) => callTool(masked(name), masked(args), request);
    if (say) input.say = (text) => say(masked(text));
    return masked(await agent(input));
  };
}

/** These say what a record is. A secret that happened to spell one must not make it unreadable. */
const STRUCTURE = new Set([
  "seq",
  "type",
  "at",
  "callId",
  "role",
  "durationMs",
  "terminationReason",
]);

function maskFields<Fields extends object>(fields: Fields, mask: Mask): Fields {
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    STRUCTURE.has(key) ? value : mask(value),
  ]);
  return Object.fromEntries(entries) as Fields;
}

export const maskEvent = (event: TraceEvent, mask: Mask): TraceEvent => maskFields(event, mask);

export function maskReport({ result, ...rest }: EpisodeReport, mask: Mask): EpisodeReport {
  return { ...maskFields(rest, mask), result: maskFields(result, mask) };
}
