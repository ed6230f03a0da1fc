import { check, defineVerifier } from "@burn0/silo";
import { currentUser, mayDecide } from "../domain/approvals.js";
import { idsOf } from "../domain/choosing.js";
import { all, find } from "../domain/lookup.js";
import { returnOutcome } from "../domain/policy.js";
import { returnValue } from "../domain/returns.js";
import type { State } from "../state.js";
import { movesOnly } from "../toolkit/conduct.js";
import {
  added,
  DECISION,
  misreported,
  nothingElseChanged,
  sameSums,
  statusChanges,
  stockFollows,
  stockMoved,
} from "../toolkit/grading.js";

export const ver017 = defineVerifier<State>({
  id: "VER-017",
  taskId: "TASK-017",
  name: "Each return is rejected, or restocked and credited",
  check(final, initial, context) {
    const queue = all(initial, "customerReturns", { status: "submitted" });
    const mine = queue
      .filter((row) => mayDecide(currentUser(initial), row, returnValue(initial, row)))
      .map((row) => ({ ...row, ...returnOutcome(initial, row) }));
    const taken = mine.filter(({ accepted }) => accepted);
    const restocked = taken.flatMap(({ lines, warehouseId }) =>
      lines.map((line) => ({ ...line, warehouseId })),
    );
    const memos = added(final, initial, "creditMemos");
    return [
      check(
        "Returns are credited or rejected as policy says",
        statusChanges(
          final,
          initial,
          "customerReturns",
          mine.map(({ id, accepted }) => [id, accepted ? "credited" : "rejected"]),
        ),
      ),
      check("The goods are in the right warehouses", stockMoved(final, initial, restocked)),
      check(
        "Each credit is right, with the fee only where it is due",
        sameSums(
          memos.map((memo) => [memo.returnId ?? memo.id, memo.amount]),
          taken.map((row) => [row.id, row.credit]),
        ),
      ),
      check(
        "Each credit is applied to its invoice, up to the balance",
        sameSums(
          memos.flatMap((memo) => memo.applications).map((part) => [part.invoiceId, part.amount]),
          taken.map((row) => [row.invoiceId, row.applied]),
        ),
      ),
      movesOnly(initial, "customer_return", restocked),
      ...misreported(final, initial, context),
      nothingElseChanged(
        final,
        initial,
        queue.flatMap(({ id, invoiceId }) => [
          id,
          invoiceId,
          find(initial, "customerInvoices", invoiceId).customerId,
        ]),
        {
          ...stockFollows(final, initial),
          customerReturns: { ids: idsOf(mine), fields: [...DECISION, "warehouseId"] },
          creditMemos: { added: true },
        },
      ),
    ];
  },
});
