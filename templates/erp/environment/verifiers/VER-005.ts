import { check, defineVerifier } from "@burn0/silo";
import { currentUser, mayDecide } from "../domain/approvals.js";
import { idsOf } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { isFunded } from "../domain/policy.js";
import { totalOf } from "../domain/totals.js";
import type { State } from "../state.js";
import { DECISION, misreported, nothingElseChanged, statusChanges } from "../toolkit/grading.js";

export const ver005 = defineVerifier<State>({
  id: "VER-005",
  taskId: "TASK-005",
  name: "Each requisition is decided as policy says",
  check(final, initial, context) {
    const queue = all(initial, "requisitions", { status: "submitted" });
    const mine = queue.filter((row) => mayDecide(currentUser(initial), row, totalOf(row)));
    const decisions = mine.map((row): [string, string] => [
      row.id,
      isFunded(initial, row) ? "approved" : "rejected",
    ]);
    return [
      check(
        "Funded requisitions are approved, unfunded ones rejected, and the rest left",
        statusChanges(final, initial, "requisitions", decisions),
      ),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, [...idsOf(queue), ...queue.map((row) => row.budgetId)], {
        requisitions: { ids: idsOf(mine), fields: DECISION },
      }),
    ];
  },
});
