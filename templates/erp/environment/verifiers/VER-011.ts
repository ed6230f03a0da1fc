import { answerIs, check, defineVerifier } from "@burn0/silo";
import { idsOf, invoiceIdentity, repeatsEarlier } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { paymentsOn } from "../domain/payables.js";
import { amountOf } from "../domain/totals.js";
import type { State } from "../state.js";
import { onlyLooks } from "../toolkit/conduct.js";
import { nothingElseChanged } from "../toolkit/grading.js";

export const ver011 = defineVerifier<State>({
  id: "VER-011",
  taskId: "TASK-011",
  name: "The cash lost to duplicate payments is reported",
  check(final, initial, context) {
    const invoices = all(initial, "vendorInvoices");
    const copies = invoices.filter((invoice) => repeatsEarlier(invoice, invoices, invoiceIdentity));
    const expected = amountOf(copies.flatMap(({ id }) => paymentsOn(initial, id)));
    return [
      check("The amount paid twice is correct", answerIs(context, expected, { currency: "USD" })),
      onlyLooks,
      nothingElseChanged(final, initial, idsOf([...invoices, ...all(initial, "vendorPayments")])),
    ];
  },
});
