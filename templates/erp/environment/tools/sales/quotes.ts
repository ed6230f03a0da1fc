import { object, toolError } from "@burn0/silo";
import { requireNotPast } from "../../domain/dates.js";
import { atPricesOf } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import { draftSalesOrder, priceForCustomer } from "../../domain/sales.js";
import { taxPercentOf, withTotals } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listSalesQuotes = listTool({
  name: "list_sales_quotes",
  description: "List quotes given to customers.",
  rows: (state) => all(state, "salesQuotes").map((row) => withTotals(row)),
  filters: { customerId: idOf("customers"), status: field.status("open", "accepted", "declined") },
  dated: true,
});

export const getSalesQuote = getTool({
  name: "get_sales_quote",
  description: "Show one sales quote.",
  table: "salesQuotes",
  key: "salesQuoteId",
  show: (_, row) => withTotals(row),
});

export const createSalesQuote = writeTool({
  name: "create_sales_quote",
  description: "Quote a customer today's contract or list prices, held until a date.",
  inputSchema: object({
    customerId: idOf("customers"),
    lines: field.quantities,
    validUntil: field.date("The last day on which it can be accepted"),
  }),
  run(state, input) {
    const customer = find(state, "customers", input.customerId, "active", "on_hold");
    requireNotPast(state, input.validUntil);
    return withTotals(
      insert(state, "salesQuotes", {
        ...input,
        lines: priceForCustomer(state, customer.id, input.lines),
        taxPercent: taxPercentOf(state, customer),
        date: state.now,
        status: "open",
      }),
    );
  },
});

export const acceptSalesQuote = writeTool({
  name: "accept_sales_quote",
  description: "Turn an unexpired quote into a draft sales order at the quoted prices.",
  inputSchema: object({
    salesQuoteId: idOf("salesQuotes"),
    customerReference: field.text("The customer's own order number"),
  }),
  run(state, { salesQuoteId, customerReference }) {
    const quote = find(state, "salesQuotes", salesQuoteId, "open");
    if (quote.validUntil < state.now)
      throw toolError("invalid_state", `${quote.id} expired on ${quote.validUntil}.`);
    const order = draftSalesOrder(state, {
      customerId: quote.customerId,
      customerReference,
      lines: atPricesOf(quote, quote.lines),
    });
    update(state, quote, { status: "accepted", salesOrderId: order.id });
    return withTotals(order);
  },
});

export const declineSalesQuote = writeTool({
  name: "decline_sales_quote",
  description: "Record that a customer has turned a quote down.",
  inputSchema: object({ salesQuoteId: idOf("salesQuotes"), reason: field.reason }),
  run: (state, { salesQuoteId, reason }) =>
    update(state, find(state, "salesQuotes", salesQuoteId, "open"), { status: "declined", reason }),
});
