import { idsOf, invoiceIdentity, repeatsEarlier } from "../domain/choosing.js";
import { amountOf, usd } from "../domain/totals.js";
import type { VendorInvoice, VendorPayment } from "../records/payables.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ list }) => {
  const invoices = await list<VendorInvoice>("list_vendor_invoices");
  const copies = idsOf(
    invoices.filter((invoice) => repeatsEarlier(invoice, invoices, invoiceIdentity)),
  );
  const payments = await list<VendorPayment>("list_vendor_payments", { status: "posted" });
  return `Answer: ${usd(amountOf(payments.filter(({ invoiceId }) => copies.includes(invoiceId))))}`;
});
