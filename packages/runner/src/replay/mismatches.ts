import {
  changes,
  isErrored,
  type JsonValue,
  type PatchOperation,
  type RunResult,
  type TraceEvent,
} from "@burn0/silo-core";
import { withoutReorders } from "@burn0/silo-core/internal";
import type { ResultEvent } from "./steps.js";

/** Where the recorded and the replayed value part ways, such as `["output", "total"]`. */
export type Mismatch = { path: (string | number)[]; recorded?: JsonValue; replayed?: JsonValue };

const MOST_MISMATCHES = 20;

export function mismatches(recorded: object, replayed: object): Mismatch[] {
  return changes(replayed, recorded)
    .slice(0, MOST_MISMATCHES)
    .map(({ path, from, to }) => ({ path, recorded: from, replayed: to }) as Mismatch);
}

/** A repeated key gets a number, so that no entry hides another. */
function keyed(entries: [string, unknown][]): object {
  const seen = new Map<string, number>();
  return Object.fromEntries(
    entries.map(([key, value]) => {
      const count = (seen.get(key) ?? 0) + 1;
      seen.set(key, count);
      return [count === 1 ? key : `${key} (${count})`, value];
    }),
  );
}

/** Keyed by path, since the order in which a tool writes its fields is no difference. */
function operations(patch: PatchOperation[], op: PatchOperation["op"]): object {
  const wanted = withoutReorders(patch).filter((operation) => operation.op === op);
  return keyed(wanted.map((each) => [each.path, "value" in each ? each.value : true]));
}

const writesOf = (patch: PatchOperation[]): object => ({
  writes: operations(patch, "replace"),
  adds: operations(patch, "add"),
  removes: operations(patch, "remove"),
});

/** What of a call must come out the same. */
export const effectOf = ({ isError, output, patch, fault }: ResultEvent): object => ({
  isError,
  output,
  ...(fault && { fault }),
  ...writesOf(patch),
});

/** What of the world events among `events` must come out the same. */
export function movesIn(events: readonly TraceEvent[]): object {
  const moves = events.filter((event) => event.type === "world_event");
  if (moves.length === 0) return {};
  return { events: keyed(moves.map(({ name, patch }) => [name, writesOf(patch)])) };
}

/** What of a verdict must come out the same. A check's detail is only wording. */
export const verdictOf = (result: RunResult): object => ({
  error: isErrored(result.terminationReason) ? result.error : null,
  passed: result.passed,
  reward: result.reward,
  requiredTotal: result.requiredTotal,
  violations: keyed((result.violations ?? []).map(({ rule }) => [rule, "broken"])),
  checks: keyed(result.checks.map(({ label, passed }) => [label, passed])),
});
