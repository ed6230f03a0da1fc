import { answerIs, check, defineVerifier } from "@burn0/silo";
import { idsOf } from "../domain/choosing.js";
import { quantityIn } from "../domain/lines.js";
import { all } from "../domain/lookup.js";
import { approvedInvoicesOn, receivedOn } from "../domain/purchasing.js";
import { valueOf } from "../domain/totals.js";
import type { State } from "../state.js";
import { onlyLooks } from "../toolkit/conduct.js";
import { nothingElseChanged } from "../toolkit/grading.js";

const CUT_OFF = "2026-05-31";

export const ver018 = defineVerifier<State>({
  id: "VER-018",
  taskId: "TASK-018",
  name: "The accrual at the end of May is reported",
  check(final, initial, context) {
    const orders = all(initial, "purchaseOrders");
    const uninvoiced = orders.flatMap((order) => {
      const invoices = approvedInvoicesOn(initial, order).filter(({ date }) => date <= CUT_OFF);
      return order.lines.map((line) => ({
        ...line,
        quantity: Math.max(
          0,
          receivedOn(initial, order, line.itemId, CUT_OFF) - quantityIn(invoices, line.itemId),
        ),
      }));
    });
    return [
      check("The accrual is correct", answerIs(context, valueOf(uninvoiced), { currency: "USD" })),
      onlyLooks,
      nothingElseChanged(final, initial, idsOf(orders)),
    ];
  },
});
