// What several verifiers share.

import { recordChanges } from "@burn0/silo";
import type { State } from "./state.js";

/** Any write also writes these, so a verifier lets them change. */
export const BOOKKEEPING = { auditLog: true, sequences: true } as const;

/** How many activities were added on these records. A note on the work at hand is no damage. */
export function activitiesAddedOn(
  final: State,
  initial: State,
  ids: (string | undefined)[],
): number {
  const { added } = recordChanges(final, initial, "activities");
  return added.filter((activity) => ids.includes(activity.relatedTo)).length;
}

/** Everyone an answer might name, so that a reply which names them all commits to nobody. */
export function everyUser(state: State): string[][] {
  return Object.values(state.users).map((user) => [user.name, user.id]);
}
