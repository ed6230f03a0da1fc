import { toolError } from "@burn0/silo";
import type { VendorInvoice, VendorPayment } from "../records/payables.js";
import type { State } from "../state.js";
import { appliedTo } from "./applications.js";
import { addDays } from "./dates.js";
import { all } from "./lookup.js";
import { less, percentOf, type Totalled, totalOf, withTotals } from "./totals.js";

export type VendorInvoiceView = Totalled<VendorInvoice> & {
  balance: number;
  discountOffered?: number;
  discountUntil?: string;
};

export function paymentsOn(state: State, invoiceId: string): VendorPayment[] {
  return all(state, "vendorPayments", { invoiceId, status: "posted" });
}

export function payableBalance(state: State, invoice: VendorInvoice): number {
  if (invoice.status === "rejected") return 0;
  const paid = paymentsOn(state, invoice.id).flatMap(({ amount, discount }) => [amount, discount]);
  return less(totalOf(invoice), ...paid, appliedTo(all(state, "vendorCredits"), invoice.id));
}

/** An early-payment discount is on the subtotal, and only for settling in one payment. */
export function showVendorInvoice(state: State, invoice: VendorInvoice): VendorInvoiceView {
  const view = { ...withTotals(invoice), balance: payableBalance(state, invoice) };
  if (!invoice.discountTerms) return view;
  const { percent, days } = invoice.discountTerms;
  const discountUntil = addDays(invoice.date, days);
  const discountOffered = percentOf(view.subtotal, percent);
  const inTime = state.now <= discountUntil && paymentsOn(state, invoice.id).length === 0;
  return inTime && discountOffered > 0 && discountOffered < view.balance
    ? { ...view, discountOffered, discountUntil }
    : view;
}

/** Approved invoices that are not yet settled. */
export function openPayables(state: State, vendorId?: string): VendorInvoiceView[] {
  return all(state, "vendorInvoices", { vendorId, status: "approved" })
    .map((invoice) => showVendorInvoice(state, invoice))
    .filter(({ balance }) => balance > 0);
}

export function requireUnsettled(state: State, invoice: VendorInvoice): void {
  if (payableBalance(state, invoice) < totalOf(invoice)) {
    throw toolError("invalid_state", `${invoice.id} has payments or credits against it.`);
  }
}
