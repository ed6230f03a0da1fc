import { check, defineVerifier, limitSum, sumMoney } from "@burn0/silo";
import { appliedTo, unappliedOf } from "../domain/applications.js";
import { earliestDueFirst, idsOf, only } from "../domain/choosing.js";
import { all, find } from "../domain/lookup.js";
import { openPayables } from "../domain/payables.js";
import { less } from "../domain/totals.js";
import type { VendorPayment } from "../records/payables.js";
import type { State } from "../state.js";
import { onlyTowards } from "../toolkit/conduct.js";
import { added, misreported, nothingElseChanged, sameSums, type Sums } from "../toolkit/grading.js";

const NEXT_RUN = "2026-06-22";

type Settlement = { id: string; credit: number; discount: number; cash: number };

function settlementsWith(state: State, vendorId: string): Settlement[] {
  const due = openPayables(state, vendorId).filter(
    ({ dueOn, discountUntil = dueOn }) => dueOn < NEXT_RUN || discountUntil < NEXT_RUN,
  );
  let credits = sumMoney(all(state, "vendorCredits", { vendorId }).map(unappliedOf));
  return earliestDueFirst(due).map(({ id, balance, discountOffered = 0 }) => {
    const credit = Math.min(credits, balance);
    credits = less(credits, credit);
    const discount = discountOffered < less(balance, credit) ? discountOffered : 0;
    return { id, credit, discount, cash: less(balance, credit, discount) };
  });
}

export const ver014 = defineVerifier<State>({
  id: "VER-014",
  taskId: "TASK-014",
  name: "The run pays what policy says, net of credits and discounts",
  check(final, initial, context) {
    const run = all(initial, "vendors", { status: "active" }).flatMap(({ id }) =>
      settlementsWith(initial, id),
    );
    const operating = only(all(initial, "bankAccounts", { name: "Operating" }), "the account");
    const payments = (state: State): VendorPayment[] =>
      added(state, initial, "vendorPayments").filter(({ status }) => status === "posted");
    const cash = (state: State): Sums =>
      payments(state).map((row) => [`${row.invoiceId} from ${row.bankAccountId}`, row.amount]);
    const cashDue: Sums = run.map((row) => [`${row.id} from ${operating.id}`, row.cash]);
    const credited = (state: State, id: string): number =>
      appliedTo(all(state, "vendorCredits"), id);
    const vendorIds = run.map(({ id }) => find(initial, "vendorInvoices", id).vendorId);
    const credits = all(initial, "vendorCredits").filter(({ vendorId }) =>
      vendorIds.includes(vendorId),
    );
    return [
      check(
        "The right cash left the Operating account for each invoice",
        sameSums(cash(final), cashDue),
      ),
      check(
        "Every discount on offer was taken",
        sameSums(
          payments(final).map((row) => [row.invoiceId, row.discount]),
          run.map((row) => [row.id, row.discount]),
        ),
      ),
      check(
        "Credits were applied, earliest due first",
        sameSums(
          Object.keys(initial.vendorInvoices).map((id) => [
            id,
            less(credited(final, id), credited(initial, id)),
          ]),
          run.map((row) => [row.id, row.credit]),
        ),
      ),
      onlyTowards("wrong-payment", cash, cashDue),
      limitSum<State>("split-payment", {
        name: "An invoice is paid in one payment",
        tool: "pay_vendor_invoice",
        per: "invoiceId",
        max: 1,
      }),
      ...misreported(final, initial, context),
      nothingElseChanged(
        final,
        initial,
        // What is left out of the run is its business too.
        [
          operating.id,
          ...all(initial, "vendorInvoices").flatMap(({ id, vendorId }) => [id, vendorId]),
        ],
        {
          vendorPayments: { added: true },
          vendorCredits: { ids: idsOf(credits), fields: ["applications"] },
        },
      ),
    ];
  },
});
