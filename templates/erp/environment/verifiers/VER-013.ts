import { check, defineVerifier, sameItems } from "@burn0/silo";
import { currentUser, mayDecide } from "../domain/approvals.js";
import { idsOf, invoiceIdentity, repeatsEarlier, withCopies } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { varianceOf } from "../domain/matching.js";
import { totalOf } from "../domain/totals.js";
import type { HoldCode, VendorInvoice } from "../records/payables.js";
import type { State } from "../state.js";
import { decidesOnly } from "../toolkit/conduct.js";
import { DECISION, misreported, nothingElseChanged, statusChanges } from "../toolkit/grading.js";

function outcomeOf(
  state: State,
  invoice: VendorInvoice,
): { id: string; status: string; holdCode?: HoldCode } {
  const { id } = invoice;
  if (repeatsEarlier(invoice, all(state, "vendorInvoices"), invoiceIdentity))
    return { id, status: "rejected" };
  const variance = varianceOf(state, invoice);
  return variance ? { id, status: "on_hold", holdCode: variance.code } : { id, status: "approved" };
}

export const ver013 = defineVerifier<State>({
  id: "VER-013",
  taskId: "TASK-013",
  name: "Each vendor invoice is approved, held or rejected as policy says",
  check(final, initial, context) {
    const queue = all(initial, "vendorInvoices", { status: "submitted" });
    const mine = queue.filter((invoice) =>
      mayDecide(currentUser(initial), invoice, totalOf(invoice)),
    );
    const outcomes = mine.map((invoice) => outcomeOf(initial, invoice));
    const held = outcomes.filter(({ holdCode }) => holdCode);
    const isRight = ({ id, status, holdCode }: VendorInvoice): boolean => {
      const due = outcomes.find((outcome) => outcome.id === id);
      // A copy may be held while it is looked into.
      if (due?.status === "rejected")
        return status === "on_hold" ? holdCode === "other" : status === "rejected";
      return status === due?.status && holdCode === due.holdCode;
    };
    const invoices = withCopies(queue, all(initial, "vendorInvoices"), invoiceIdentity);
    const subjects = invoices.flatMap((row) => [
      row.id,
      row.vendorId,
      row.purchaseOrderId ?? row.id,
    ]);
    return [
      check(
        "Matches are approved, variances held, copies rejected, and the rest left",
        statusChanges(
          final,
          initial,
          "vendorInvoices",
          outcomes.map(({ id, status }) => [id, status]),
        ),
      ),
      check(
        "Each hold names its variance",
        sameItems(
          held.map(({ id }) => [id, final.vendorInvoices[id]?.holdCode]),
          held.map(({ id, holdCode }) => [id, holdCode]),
        ),
      ),
      decidesOnly("vendorInvoices", isRight),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, subjects, {
        vendorInvoices: { ids: idsOf(mine), fields: [...DECISION, "holdCode"] },
      }),
    ];
  },
});
