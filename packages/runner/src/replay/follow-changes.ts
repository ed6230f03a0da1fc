import type { JsonObject, PatchOperation } from "@burn0/silo-core";
import { draftOf } from "@burn0/silo-core/internal";
import { advance, type FieldChange } from "./steps.js";

/** Follows a world from `seed`, patch by patch. Once one does not fit, earlier values are unknown. */
export function followChanges(
  seed: JsonObject | undefined,
): (patch: readonly PatchOperation[]) => FieldChange[] {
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
