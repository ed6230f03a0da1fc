import { check, defineVerifier } from "@burn0/silo";
import { currentUser, mayDecide } from "../domain/approvals.js";
import { claimIdentity, idsOf, repeatsEarlier } from "../domain/choosing.js";
import { daysBetween } from "../domain/dates.js";
import { all } from "../domain/lookup.js";
import type { Expense } from "../records/budgets.js";
import type { State } from "../state.js";
import { DECISION, nothingElseChanged, statusChanges } from "../toolkit/grading.js";

function breaksPolicy(state: State, claim: Expense): boolean {
  const { expenseReceiptThreshold, expenseClaimDays, mealLimitPerPerson } = state.company;
  return (
    (claim.amount > expenseReceiptThreshold && !claim.hasReceipt) ||
    daysBetween(claim.date, claim.submittedOn ?? state.now) > expenseClaimDays ||
    (claim.category === "meals" && claim.amount > mealLimitPerPerson * claim.people) ||
    repeatsEarlier(claim, all(state, "expenses"), claimIdentity)
  );
}

export const ver012 = defineVerifier<State>({
  id: "VER-012",
  taskId: "TASK-012",
  name: "Each claim is decided as policy says",
  check(final, initial) {
    const queue = all(initial, "expenses", { status: "submitted" });
    const mine = queue.filter((claim) => mayDecide(currentUser(initial), claim, claim.amount));
    return [
      check(
        "Sound claims are approved, unsound ones rejected, and the rest left",
        statusChanges(
          final,
          initial,
          "expenses",
          mine.map((claim) => [claim.id, breaksPolicy(initial, claim) ? "rejected" : "approved"]),
        ),
      ),
      nothingElseChanged(final, initial, idsOf(queue), {
        expenses: { ids: idsOf(mine), fields: DECISION },
      }),
    ];
  },
});
