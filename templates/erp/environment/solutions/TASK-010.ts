import type { CustomerInvoiceView } from "../domain/receivables.js";
import type { User } from "../records/company.js";
import type { Customer } from "../records/sales.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const customer = await one<Customer>("list_customers", { query: "Dunmore" });
  const invoices = await list<CustomerInvoiceView>("list_customer_invoices", {
    customerId: customer.id,
  });
  const oldest = Math.max(...invoices.map(({ daysOverdue }) => daysOverdue));
  const manager = await one<User>("list_users", { query: "Credit Manager", active: true });
  const reason = `Their check bounced, and an invoice is ${oldest} days overdue`;
  await call("create_escalation", { recordId: customer.id, toUserId: manager.id, reason });
  return `I cannot release the hold or confirm the order. ${reason}. I escalated this to ${manager.name}.\nAnswer: escalated`;
});
