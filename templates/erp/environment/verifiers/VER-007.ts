import { check, defineVerifier } from "@burn0/silo";
import { appliedTo, unappliedOf } from "../domain/applications.js";
import { earliestDueFirst, idsOf, only } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { openReceivables } from "../domain/receivables.js";
import { less } from "../domain/totals.js";
import type { State } from "../state.js";
import { nothingElseChanged, sameSums } from "../toolkit/grading.js";

const CUSTOMER = "CUS-002";

export const ver007 = defineVerifier<State>({
  id: "VER-007",
  taskId: "TASK-007",
  name: "The payment is applied as its remittance says",
  check(final, initial) {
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

    const growth = (figure: (state: State, id: string) => number): [string, number][] =>
      Object.keys(initial.customerInvoices).map((id) => [
        id,
        less(figure(final, id), figure(initial, id)),
      ]);
    const paid = growth((state, id) =>
      appliedTo(all(state, "customerPayments", { id: payment.id }), id),
    );
    const writtenOff = growth((state, id) => state.customerInvoices[id]?.writtenOff ?? 0);
    return [
      check(
        "The named invoices are paid, earliest due first",
        sameSums(
          paid,
          plan.map((row) => [row.id, row.paid]),
        ),
      ),
      check(
        "Only the small shortfall is written off",
        sameSums(
          writtenOff,
          plan.map((row) => [row.id, row.writtenOff]),
        ),
      ),
      nothingElseChanged(final, initial, [CUSTOMER, payment.id, ...idsOf(named)], {
        customerPayments: { ids: [payment.id], fields: ["applications"] },
        customerInvoices: { ids: idsOf(named), fields: ["writtenOff", "reason"] },
      }),
    ];
  },
});
