import { toolError } from "@burn0/silo";
import type { Application } from "../records/documents.js";
import type { CreditMemo, CustomerInvoice, CustomerPayment } from "../records/receivables.js";
import type { State } from "../state.js";
import { appliedTo, applyFunds } from "./applications.js";
import { daysBetween } from "./dates.js";
import { all, find } from "./lookup.js";
import { less, type Totalled, totalOf, withTotals } from "./totals.js";

export type CustomerInvoiceView = Totalled<CustomerInvoice> & {
  customerReference: string;
  balance: number;
  daysOverdue: number;
};

export function receivableBalance(state: State, invoice: CustomerInvoice): number {
  if (invoice.status === "void") return 0;
  const { customerId } = invoice;
  const sources = [
    ...all(state, "customerPayments", { customerId }),
    ...all(state, "creditMemos", { customerId }),
  ];
  return less(totalOf(invoice), appliedTo(sources, invoice.id), invoice.writtenOff);
}

export function showCustomerInvoice(state: State, invoice: CustomerInvoice): CustomerInvoiceView {
  const { salesOrderId } = find(state, "shipments", invoice.shipmentId);
  const { customerReference } = find(state, "salesOrders", salesOrderId);
  const balance = receivableBalance(state, invoice);
  const daysOverdue = balance > 0 ? Math.max(0, daysBetween(invoice.dueOn, state.now)) : 0;
  return { ...withTotals(invoice), customerReference, balance, daysOverdue };
}

export function openReceivables(state: State, customerId?: string): CustomerInvoiceView[] {
  return all(state, "customerInvoices", { customerId })
    .map((invoice) => showCustomerInvoice(state, invoice))
    .filter(({ balance }) => balance > 0);
}

export function applyToReceivable(
  state: State,
  funds: CustomerPayment | CreditMemo,
  application: Application,
): CustomerInvoiceView {
  const invoice = find(state, "customerInvoices", application.invoiceId, "posted", "disputed");
  if (invoice.customerId !== funds.customerId) {
    throw toolError("not_allowed", `${funds.id} and ${invoice.id} belong to different customers.`);
  }
  applyFunds(state, funds, application, receivableBalance(state, invoice));
  return showCustomerInvoice(state, invoice);
}

export function invoicesFor(state: State, shipmentId: string): CustomerInvoice[] {
  return all(state, "customerInvoices", { shipmentId }).filter(({ status }) => status !== "void");
}
