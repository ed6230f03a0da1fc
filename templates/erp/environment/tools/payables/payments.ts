import { boolean, object, toolError } from "@burn0/silo";
import { requireCash, requireUnreconciled } from "../../domain/bank.js";
import { all, find } from "../../domain/lookup.js";
import { showVendorInvoice } from "../../domain/payables.js";
import { less, requireAtMost, usd } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listVendorPayments = listTool({
  name: "list_vendor_payments",
  description: "List payments to vendors.",
  rows: (state) =>
    all(state, "vendorPayments").map((row) => ({
      ...row,
      vendorId: find(state, "vendorInvoices", row.invoiceId).vendorId,
    })),
  filters: {
    invoiceId: idOf("vendorInvoices"),
    vendorId: idOf("vendors"),
    bankAccountId: idOf("bankAccounts"),
    status: field.status("posted", "void"),
  },
  dated: true,
});

export const getVendorPayment = getTool({
  name: "get_vendor_payment",
  description: "Show one payment to a vendor.",
  table: "vendorPayments",
  key: "paymentId",
});

export const payVendorInvoice = writeTool({
  name: "pay_vendor_invoice",
  description:
    "Pay all or part of an approved invoice today. Refused for a held vendor, or beyond the invoice's or the account's balance.",
  inputSchema: object(
    {
      invoiceId: idOf("vendorInvoices"),
      bankAccountId: idOf("bankAccounts"),
      amount: field.dollars("The cash to send"),
    },
    {
      takeDiscount: boolean(
        "Take the early-payment discount. The amount must then be the balance less the discount.",
      ),
    },
  ),
  run(state, { takeDiscount, ...payment }) {
    const invoice = showVendorInvoice(
      state,
      find(state, "vendorInvoices", payment.invoiceId, "approved"),
    );
    find(state, "vendors", invoice.vendorId, "active");
    const discount = takeDiscount ? invoice.discountOffered : 0;
    if (discount === undefined)
      throw toolError("not_allowed", `No discount is on offer for ${invoice.id}.`);
    const due = less(invoice.balance, discount);
    requireAtMost(payment.amount, due, `what is left to pay on ${invoice.id}`);
    if (takeDiscount && payment.amount < due)
      throw toolError("not_allowed", `The discount needs the whole ${usd(due)} paid at once.`);
    requireCash(state, payment.bankAccountId, payment.amount);
    return insert(state, "vendorPayments", {
      ...payment,
      discount,
      date: state.now,
      status: "posted",
    });
  },
});

export const voidVendorPayment = writeTool({
  name: "void_vendor_payment",
  description: "Void a payment that has not cleared the bank. Its invoice is owed again.",
  inputSchema: object({ paymentId: idOf("vendorPayments"), reason: field.reason }),
  run(state, { paymentId, reason }) {
    const payment = find(state, "vendorPayments", paymentId, "posted");
    requireUnreconciled(state, paymentId);
    return update(state, payment, { status: "void", reason });
  },
});
