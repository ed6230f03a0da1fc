import { object, toolError } from "@burn0/silo";
import { asMine } from "../../domain/approvals.js";
import { addDays, requireNotFuture } from "../../domain/dates.js";
import { lineFor, requireDistinct, requireKind } from "../../domain/lines.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { showVendorInvoice } from "../../domain/payables.js";
import { taxPercentOf } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import type { VendorInvoice } from "../../records/payables.js";
import type { State } from "../../state.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const details = { number: field.text("The vendor's own invoice number"), lines: field.lines };

function requireBillable(state: State, invoice: VendorInvoice): void {
  const { id, vendorId, purchaseOrderId, lines } = invoice;
  const live = all(state, "vendorInvoices", { vendorId }).filter(
    ({ status }) => status !== "rejected",
  );
  requireUnique(live, "number", invoice.number, id);
  if (!purchaseOrderId) return requireKind(state, lines, "service");
  const order = find(state, "purchaseOrders", purchaseOrderId, "approved", "closed");
  if (order.vendorId !== vendorId)
    throw toolError("not_allowed", `${order.id} is with ${order.vendorId}, not ${vendorId}.`);
  requireDistinct(lines);
  for (const { itemId } of lines) lineFor(order, itemId);
}

export const listVendorInvoices = listTool({
  name: "list_vendor_invoices",
  description:
    "List vendors' invoices, with balances and any early-payment discount still offered. Paid invoices stay approved, with a balance of 0.",
  rows: (state, where) =>
    all(state, "vendorInvoices", where).map((row) => showVendorInvoice(state, row)),
  filters: {
    status: field.status("submitted", "approved", "on_hold", "rejected"),
    vendorId: idOf("vendors"),
    purchaseOrderId: idOf("purchaseOrders"),
  },
  dated: true,
});

export const getVendorInvoice = getTool({
  name: "get_vendor_invoice",
  description: "Show one vendor invoice.",
  table: "vendorInvoices",
  key: "invoiceId",
  show: showVendorInvoice,
});

export const createVendorInvoice = writeTool({
  name: "create_vendor_invoice",
  description:
    "Enter a vendor's invoice for someone else to approve. Give an order for goods, or a budget for services.",
  inputSchema: object(
    { vendorId: idOf("vendors"), date: field.date("The invoice's date"), ...details },
    { purchaseOrderId: idOf("purchaseOrders"), budgetId: idOf("budgets"), freight: field.freight },
  ),
  run(state, input) {
    if (!input.purchaseOrderId === !input.budgetId)
      throw toolError("invalid_input", "Give either purchaseOrderId or budgetId.");
    requireNotFuture(state, input.date);
    const vendor = find(state, "vendors", input.vendorId, "active", "on_hold");
    const invoice = insert(state, "vendorInvoices", {
      freight: 0,
      ...input,
      ...asMine(state),
      dueOn: addDays(input.date, vendor.termsDays),
      ...(vendor.discountPercent > 0 && {
        discountTerms: { percent: vendor.discountPercent, days: vendor.discountDays },
      }),
      taxPercent: taxPercentOf(state, vendor),
      status: "submitted",
    });
    requireBillable(state, invoice);
    return showVendorInvoice(state, invoice);
  },
});

export const updateVendorInvoice = writeTool({
  name: "update_vendor_invoice",
  description:
    "Correct a keying error on an unapproved invoice. It becomes your entry, so someone else must approve it.",
  inputSchema: object(
    { invoiceId: idOf("vendorInvoices") },
    { ...details, freight: field.freight },
  ),
  run(state, { invoiceId, ...fields }) {
    const invoice = find(state, "vendorInvoices", invoiceId, "submitted", "on_hold");
    requireBillable(state, update(state, invoice, fields));
    return showVendorInvoice(state, update(state, invoice, asMine(state)));
  },
});
