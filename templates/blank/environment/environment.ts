import type { State } from "./state.js";

/**
 * The world that every rollout starts from. After `silo data add customers --file customers.csv`,
 * import data/customers.json with `{ type: "json" }` and add `customers: indexById(rows)` below.
 */
export function createState(): State {
  return { now: "2026-01-05T09:00:00.000Z" };
}
