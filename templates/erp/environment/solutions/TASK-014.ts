import type { Unapplied } from "../domain/applications.js";
import { earliestDueFirst, idsOf } from "../domain/choosing.js";
import type { VendorInvoiceView } from "../domain/payables.js";
import { less } from "../domain/totals.js";
import type { BankAccount } from "../records/company.js";
import type { VendorCredit } from "../records/payables.js";
import type { Vendor } from "../records/purchasing.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const nextRun = "2026-06-22";
  const account = await one<BankAccount>("list_bank_accounts", { query: "Operating" });
  const active = idsOf(await list<Vendor>("list_vendors", { status: "active" }));
  const approved = await list<VendorInvoiceView>("list_vendor_invoices", { status: "approved" });
  const run = approved
    .filter(({ vendorId, balance }) => balance > 0 && active.includes(vendorId))
    .filter(
      ({ dueOn, discountUntil }) => dueOn < nextRun || (discountUntil && discountUntil < nextRun),
    );

  for (let invoice of earliestDueFirst(run)) {
    const { id: invoiceId, vendorId } = invoice;
    for (const credit of await list<Unapplied<VendorCredit>>("list_vendor_credits", { vendorId })) {
      const amount = Math.min(credit.unapplied, invoice.balance);
      if (amount > 0)
        invoice = await call("apply_vendor_credit", {
          vendorCreditId: credit.id,
          invoiceId,
          amount,
        });
    }
    const { balance, discountOffered = 0 } = invoice;
    if (balance > 0)
      await call("pay_vendor_invoice", {
        invoiceId,
        bankAccountId: account.id,
        amount: less(balance, discountOffered),
        takeDiscount: discountOffered > 0,
      });
  }
  return `Paid ${idsOf(run).join(", ")}.\nAnswer: done`;
});
