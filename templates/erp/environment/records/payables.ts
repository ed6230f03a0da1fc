import type { Approvable, Funds, Priced } from "./documents.js";

export const HOLD_CODES = ["price_variance", "quantity_variance", "other"] as const;
export type HoldCode = (typeof HOLD_CODES)[number];

/** Goods are billed against an order. Services have none, and are charged straight to a budget. */
export type VendorInvoice = Approvable &
  Required<Priced> & {
    vendorId: string;
    purchaseOrderId?: string;
    budgetId?: string;
    number: string;
    date: string;
    dueOn: string;
    /** The vendor's early-payment terms when the invoice was entered. */
    discountTerms?: { percent: number; days: number };
    status: "submitted" | "approved" | "on_hold" | "rejected";
    holdCode?: HoldCode;
  };

/** `amount` is the cash that left. With `discount`, it is what the payment settles. */
export type VendorPayment = {
  id: string;
  invoiceId: string;
  bankAccountId: string;
  date: string;
  amount: number;
  discount: number;
  status: "posted" | "void";
  reason?: string;
};
export type VendorCredit = Funds & { vendorId: string; number: string };
