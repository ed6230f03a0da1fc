import { choice, object, toolError } from "@burn0/silo";
import { approve, reject } from "../../domain/approvals.js";
import { requireBudget } from "../../domain/budgets.js";
import { find } from "../../domain/lookup.js";
import { matchOf, varianceOf } from "../../domain/matching.js";
import { requireUnsettled, showVendorInvoice } from "../../domain/payables.js";
import { totalOf, valueOf } from "../../domain/totals.js";
import { update } from "../../domain/writes.js";
import { HOLD_CODES } from "../../records/payables.js";
import { field, idOf } from "../../toolkit/fields.js";
import { readTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const invoiceId = idOf("vendorInvoices");

export const getThreeWayMatch = readTool({
  name: "get_three_way_match",
  description: "Set an invoice's prices, quantities and freight beside its order and receipts.",
  inputSchema: object({ invoiceId }),
  run: (state, input) => matchOf(state, find(state, "vendorInvoices", input.invoiceId)),
});

export const approveVendorInvoice = writeTool({
  name: "approve_vendor_invoice",
  description:
    "Approve for payment an invoice that someone else entered, within your limit. Goods must pass the three-way match, and services must fit their budget.",
  inputSchema: object({ invoiceId }),
  run(state, input) {
    const invoice = find(state, "vendorInvoices", input.invoiceId, "submitted");
    if (invoice.budgetId) requireBudget(state, invoice.budgetId, valueOf(invoice.lines));
    const variance = varianceOf(state, invoice);
    if (variance)
      throw toolError("not_allowed", `${invoice.id} does not match. ${variance.message}`);
    return showVendorInvoice(state, approve(state, invoice, totalOf(invoice)));
  },
});

export const holdVendorInvoice = writeTool({
  name: "hold_vendor_invoice",
  description: "Hold an invoice on which nothing has been paid, while it is queried.",
  inputSchema: object({
    invoiceId,
    holdCode: choice(HOLD_CODES, "What is wrong"),
    reason: field.reason,
  }),
  run(state, { invoiceId: id, ...why }) {
    const invoice = find(state, "vendorInvoices", id, "submitted", "approved");
    requireUnsettled(state, invoice);
    return update(state, invoice, { status: "on_hold", decidedBy: undefined, ...why });
  },
});

export const releaseVendorInvoiceHold = writeTool({
  name: "release_vendor_invoice_hold",
  description: "Send a held invoice back for approval.",
  inputSchema: object({ invoiceId }),
  run: (state, input) =>
    update(state, find(state, "vendorInvoices", input.invoiceId, "on_hold"), {
      status: "submitted",
      holdCode: undefined,
      reason: undefined,
    }),
});

export const rejectVendorInvoice = writeTool({
  name: "reject_vendor_invoice",
  description:
    "Refuse for good an unapproved invoice that someone else entered, within your limit.",
  inputSchema: object({ invoiceId, reason: field.reason }),
  run(state, input) {
    const invoice = find(state, "vendorInvoices", input.invoiceId, "submitted", "on_hold");
    return reject(state, invoice, totalOf(invoice), input.reason);
  },
});
