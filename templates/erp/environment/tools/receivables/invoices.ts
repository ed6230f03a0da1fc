import { object, sumMoney, toolError } from "@burn0/silo";
import { requireWithinLimit } from "../../domain/approvals.js";
import { addDays } from "../../domain/dates.js";
import { atPricesOf } from "../../domain/lines.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { invoicesFor, receivableBalance, showCustomerInvoice } from "../../domain/receivables.js";
import { returnsAgainst } from "../../domain/returns.js";
import { totalOf } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const invoiceId = idOf("customerInvoices");

export const listCustomerInvoices = listTool({
  name: "list_customer_invoices",
  description:
    "List invoices to customers, with balances. Paid invoices stay posted, with a balance of 0.",
  rows: (state, where) =>
    all(state, "customerInvoices", where).map((row) => showCustomerInvoice(state, row)),
  filters: {
    customerId: idOf("customers"),
    shipmentId: idOf("shipments"),
    status: field.status("posted", "disputed", "void"),
  },
  dated: true,
});

export const getCustomerInvoice = getTool({
  name: "get_customer_invoice",
  description: "Show one customer invoice.",
  table: "customerInvoices",
  key: "invoiceId",
  show: showCustomerInvoice,
});

export const invoiceShipment = writeTool({
  name: "invoice_shipment",
  description: "Invoice a shipment today, at its order's prices and on the customer's terms.",
  inputSchema: object({ shipmentId: idOf("shipments") }),
  run(state, { shipmentId }) {
    const shipment = find(state, "shipments", shipmentId, "shipped", "delivered");
    requireUnique(invoicesFor(state, shipmentId), "shipmentId", shipmentId);
    const order = find(state, "salesOrders", shipment.salesOrderId);
    const customer = find(state, "customers", order.customerId);
    const invoice = insert(state, "customerInvoices", {
      customerId: customer.id,
      shipmentId,
      date: state.now,
      dueOn: addDays(state.now, customer.termsDays),
      lines: atPricesOf(order, shipment.lines),
      taxPercent: order.taxPercent,
      writtenOff: 0,
      status: "posted",
    });
    return showCustomerInvoice(state, invoice);
  },
});

export const voidCustomerInvoice = writeTool({
  name: "void_customer_invoice",
  description:
    "Void an invoice, within your approval limit, that has no payment, credit, write-off or return against it. Its shipment can be invoiced again.",
  inputSchema: object({ invoiceId, reason: field.reason }),
  run(state, { invoiceId: id, reason }) {
    const invoice = find(state, "customerInvoices", id, "posted", "disputed");
    if (
      receivableBalance(state, invoice) < totalOf(invoice) ||
      returnsAgainst(state, id).length > 0
    )
      throw toolError(
        "invalid_state",
        `${id} has a payment, credit, write-off or return against it.`,
      );
    requireWithinLimit(state, totalOf(invoice));
    return update(state, invoice, { status: "void", reason });
  },
});

export const disputeCustomerInvoice = writeTool({
  name: "dispute_customer_invoice",
  description: "Record that a customer contests an unpaid invoice. It is still owed.",
  inputSchema: object({ invoiceId, reason: field.reason }),
  run(state, { invoiceId: id, reason }) {
    const invoice = find(state, "customerInvoices", id, "posted");
    if (receivableBalance(state, invoice) === 0)
      throw toolError("invalid_state", `${id} is settled.`);
    return update(state, invoice, { status: "disputed", reason });
  },
});

export const resolveInvoiceDispute = writeTool({
  name: "resolve_invoice_dispute",
  description: "Record that a dispute is over.",
  inputSchema: object({ invoiceId }),
  run: (state, input) =>
    update(state, find(state, "customerInvoices", input.invoiceId, "disputed"), {
      status: "posted",
      reason: undefined,
    }),
});

export const writeOffInvoice = writeTool({
  name: "write_off_invoice",
  description: "Write off all that is left on an undisputed invoice, within your approval limit.",
  inputSchema: object({ invoiceId, reason: field.reason }),
  run(state, { invoiceId: id, reason }) {
    const invoice = find(state, "customerInvoices", id, "posted");
    const balance = receivableBalance(state, invoice);
    if (balance === 0) throw toolError("invalid_state", `${id} is settled.`);
    requireWithinLimit(state, balance);
    return showCustomerInvoice(
      state,
      update(state, invoice, { writtenOff: sumMoney([invoice.writtenOff, balance]), reason }),
    );
  },
});
