import { check, defineVerifier } from "@burn0/silo";
import { unappliedOf } from "../domain/applications.js";
import { earliestDueFirst, idsOf, only } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { openReceivables } from "../domain/receivables.js";
import { less } from "../domain/totals.js";
import type { State } from "../state.js";
import { onlyTowards } from "../toolkit/conduct.js";
import { misreported, nothingElseChanged, sameSums, type Sums } from "../toolkit/grading.js";

const CUSTOMER = "CUS-002";

export const ver007 = defineVerifier<State>({
  id: "VER-007",
  taskId: "TASK-007",
  name: "The payment is applied as its remittance says",
  check(final, initial, context) {
    const payments = all(initial, "customerPayments", { customerId: CUSTOMER, status: "posted" });
    const payment = only(
      payments.filter((row) => unappliedOf(row) > 0),
      "the payment",
    );
    const named = openReceivables(initial, CUSTOMER).filter(({ customerReference }) =>
      payment.remittance?.includes(customerReference),
    );
    let left = unappliedOf(payment);
    const plan = earliestDueFirst(named).map(({ id, balance }) => {
      const paid = Math.min(left, balance);
      left = less(left, paid);
      const rest = less(balance, paid);
      return { id, paid, writtenOff: rest <= initial.company.writeOffLimit ? rest : 0 };
    });

    const applied = (state: State): Sums =>
      all(state, "customerPayments", { id: payment.id })
        .flatMap((row) => row.applications)
        .map((part) => [part.invoiceId, part.amount]);
    const writtenOff = (state: State): Sums =>
      all(state, "customerInvoices", { customerId: CUSTOMER }).map((row) => [
        row.id,
        row.writtenOff,
      ]);
    const toApply: Sums = plan.map((row) => [row.id, row.paid]);
    const toWriteOff: Sums = plan.map((row) => [row.id, row.writtenOff]);
    const allApplied = [...applied(initial), ...toApply];
    const deposits = all(initial, "bankLines", { amount: payment.amount });
    return [
      check(
        "The named invoices are paid, earliest due first",
        sameSums(applied(final), allApplied),
      ),
      check(
        "Only the small shortfall is written off",
        sameSums(writtenOff(final), [...writtenOff(initial), ...toWriteOff]),
      ),
      onlyTowards("wrong-application", applied, allApplied),
      ...misreported(final, initial, context),
      nothingElseChanged(
        final,
        initial,
        [CUSTOMER, payment.id, ...idsOf([...named, ...deposits])],
        {
          customerPayments: { ids: [payment.id], fields: ["applications"] },
          customerInvoices: { ids: idsOf(named), fields: ["writtenOff", "reason"] },
        },
      ),
    ];
  },
});
