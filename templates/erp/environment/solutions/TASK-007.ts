import type { Unapplied } from "../domain/applications.js";
import { earliestDueFirst, idsOf, only } from "../domain/choosing.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { less } from "../domain/totals.js";
import type { Company } from "../records/company.js";
import type { CustomerPayment } from "../records/receivables.js";
import type { Customer } from "../records/sales.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const { writeOffLimit } = await call<Company>("get_company_settings");
  const { id: customerId } = await one<Customer>("list_customers", { query: "Bellwether Foods" });
  const payments = await list<Unapplied<CustomerPayment>>("list_customer_payments", { customerId });
  const payment = only(
    payments.filter(({ unapplied }) => unapplied > 0),
    "the payment",
  );
  const { invoices } = await call<{ invoices: CustomerInvoiceView[] }>("get_customer_statement", {
    customerId,
  });
  const named = invoices.filter(({ customerReference }) =>
    payment.remittance?.includes(customerReference),
  );

  let left = payment.unapplied;
  for (const { id: invoiceId, balance } of earliestDueFirst(named)) {
    const amount = Math.min(left, balance);
    left = less(left, amount);
    if (amount > 0)
      await call("apply_customer_payment", { paymentId: payment.id, invoiceId, amount });
    if (amount < balance && less(balance, amount) <= writeOffLimit)
      await call("write_off_invoice", { invoiceId, reason: "Short-paid for bank charges" });
  }
  return `Applied ${payment.id} to ${idsOf(named).join(", ")}.\nAnswer: done`;
});
