import { check, defineVerifier } from "@burn0/silo";
import { currentUser, mayDecide } from "../domain/approvals.js";
import { claimIdentity, idsOf, withCopies } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { breaksExpensePolicy } from "../domain/policy.js";
import type { State } from "../state.js";
import { DECISION, misreported, nothingElseChanged, statusChanges } from "../toolkit/grading.js";

export const ver012 = defineVerifier<State>({
  id: "VER-012",
  taskId: "TASK-012",
  name: "Each claim is decided as policy says",
  check(final, initial, context) {
    const queue = all(initial, "expenses", { status: "submitted" });
    const mine = queue.filter((claim) => mayDecide(currentUser(initial), claim, claim.amount));
    const claims = withCopies(queue, all(initial, "expenses"), claimIdentity);
    const subjects = claims.flatMap(({ id, requestedBy }) => [id, requestedBy]);
    return [
      check(
        "Sound claims are approved, unsound ones rejected, and the rest left",
        statusChanges(
          final,
          initial,
          "expenses",
          mine.map((claim) => [
            claim.id,
            breaksExpensePolicy(initial, claim) ? "rejected" : "approved",
          ]),
        ),
      ),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, subjects, {
        expenses: { ids: idsOf(mine), fields: DECISION },
      }),
    ];
  },
});
