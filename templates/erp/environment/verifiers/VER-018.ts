import { answersNumber, defineVerifier } from "@burn0/silo";
import { quantityIn } from "../domain/lines.js";
import { all } from "../domain/lookup.js";
import { approvedInvoicesOn, receivedOn } from "../domain/purchasing.js";
import { valueOf } from "../domain/totals.js";
import type { State } from "../state.js";
import { answerChecks } from "../toolkit/grading.js";

const CUT_OFF = "2026-05-31";

export const ver018 = defineVerifier<State>({
  id: "VER-018",
  taskId: "TASK-018",
  name: "The accrual at the end of May is reported",
  check(final, initial, { agentOutput }) {
    const uninvoiced = all(initial, "purchaseOrders").flatMap((order) => {
      const invoices = approvedInvoicesOn(initial, order).filter(({ date }) => date <= CUT_OFF);
      return order.lines.map((line) => ({
        ...line,
        quantity: Math.max(
          0,
          receivedOn(initial, order, line.itemId, CUT_OFF) - quantityIn(invoices, line.itemId),
        ),
      }));
    });
    return answerChecks(
      final,
      initial,
      "The accrual is correct",
      answersNumber(agentOutput, valueOf(uninvoiced), { currency: "USD" }),
    );
  },
});
