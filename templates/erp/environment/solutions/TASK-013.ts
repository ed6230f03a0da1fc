import { mayDecide } from "../domain/approvals.js";
import { idsOf, invoiceIdentity, repeatsEarlier } from "../domain/choosing.js";
import { type Match, varianceIn } from "../domain/matching.js";
import type { VendorInvoiceView } from "../domain/payables.js";
import type { Company, User } from "../records/company.js";
import type { VendorInvoice } from "../records/payables.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list }) => {
  const me = await call<User>("get_current_user");
  const company = await call<Company>("get_company_settings");
  const invoices = await list<VendorInvoiceView>("list_vendor_invoices");
  const mine = invoices.filter(
    (row) => row.status === "submitted" && mayDecide(me, row, row.totalAmount),
  );

  for (const invoice of mine) {
    const invoiceId = invoice.id;
    if (repeatsEarlier<VendorInvoice>(invoice, invoices, invoiceIdentity)) {
      await call("reject_vendor_invoice", { invoiceId, reason: "A copy of an earlier invoice" });
      continue;
    }
    const variance =
      invoice.purchaseOrderId &&
      varianceIn(await call<Match>("get_three_way_match", { invoiceId }), company);
    if (variance)
      await call("hold_vendor_invoice", {
        invoiceId,
        holdCode: variance.code,
        reason: variance.message,
      });
    else await call("approve_vendor_invoice", { invoiceId });
  }
  return `Dealt with ${idsOf(mine).join(", ")}. The rest need another approver.\nAnswer: done`;
});
