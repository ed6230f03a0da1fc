import { balanceOf } from "../domain/aging.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { usd } from "../domain/totals.js";
import type { Customer } from "../records/sales.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ list, one }) => {
  const customer = await one<Customer>("list_customers", { query: "Granite Ridge" });
  const invoices = await list<CustomerInvoiceView>("list_customer_invoices", {
    customerId: customer.id,
    status: "posted",
  });
  return `Answer: ${usd(balanceOf(invoices.filter(({ daysOverdue }) => daysOverdue > 0)))}`;
});
