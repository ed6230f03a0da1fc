import { object, sameItems, toolError } from "@burn0/silo";
import { addDays, requireNotPast } from "../../domain/dates.js";
import { atPricesOf } from "../../domain/lines.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { orderRequisition } from "../../domain/purchasing.js";
import { withTotals } from "../../domain/totals.js";
import { insert, update } from "../../domain/writes.js";
import type { Line } from "../../records/documents.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listRfqs = listTool({
  name: "list_rfqs",
  description: "List requests for quotes.",
  rows: (state) => all(state, "rfqs"),
  filters: {
    status: field.status("open", "awarded", "cancelled"),
    requisitionId: idOf("requisitions"),
  },
  dated: true,
});

export const getRfq = getTool({
  name: "get_rfq",
  description: "Show one request for quotes, with the requisition that it sources.",
  table: "rfqs",
  key: "rfqId",
  show: (state, rfq) => ({ ...rfq, requisition: find(state, "requisitions", rfq.requisitionId) }),
});

export const createRfq = writeTool({
  name: "create_rfq",
  description: "Open a request for quotes on an approved requisition.",
  inputSchema: object({ requisitionId: idOf("requisitions") }),
  run(state, { requisitionId }) {
    find(state, "requisitions", requisitionId, "approved");
    requireUnique(all(state, "rfqs", { status: "open" }), "requisitionId", requisitionId);
    return insert(state, "rfqs", { requisitionId, date: state.now, status: "open" });
  },
});

export const cancelRfq = writeTool({
  name: "cancel_rfq",
  description: "End a request for quotes without an award.",
  inputSchema: object({ rfqId: idOf("rfqs") }),
  run: (state, { rfqId }) =>
    update(state, find(state, "rfqs", rfqId, "open"), { status: "cancelled" }),
});

export const listVendorQuotes = listTool({
  name: "list_vendor_quotes",
  description: "List vendors' quotes, with freight, lead time and expiry.",
  rows: (state) => all(state, "vendorQuotes").map((row) => withTotals(row)),
  filters: {
    rfqId: idOf("rfqs"),
    vendorId: idOf("vendors"),
    status: field.status("received", "withdrawn", "awarded"),
  },
});

export const recordVendorQuote = writeTool({
  name: "record_vendor_quote",
  description:
    "Enter a vendor's answer to an open request. It must quote the requisition's items and quantities.",
  inputSchema: object(
    {
      rfqId: idOf("rfqs"),
      vendorId: idOf("vendors"),
      lines: field.lines,
      leadDays: field.days("Days from order to delivery"),
      validUntil: field.date("The last day on which it can be accepted"),
    },
    { freight: field.freight },
  ),
  run(state, input) {
    const { requisitionId } = find(state, "rfqs", input.rfqId, "open");
    const bare = (lines: Line[]): string[] =>
      lines.map((line) => `${line.quantity} of ${line.itemId}`);
    const cover = sameItems(
      bare(input.lines),
      bare(find(state, "requisitions", requisitionId).lines),
    );
    if (!cover.passed)
      throw toolError("invalid_input", `The lines differ from ${requisitionId}: ${cover.detail}.`);
    requireNotPast(state, input.validUntil);
    return withTotals(insert(state, "vendorQuotes", { freight: 0, ...input, status: "received" }));
  },
});

export const withdrawVendorQuote = writeTool({
  name: "withdraw_vendor_quote",
  description: "Record that a vendor has taken back a quote.",
  inputSchema: object({ vendorQuoteId: idOf("vendorQuotes") }),
  run: (state, { vendorQuoteId }) =>
    update(state, find(state, "vendorQuotes", vendorQuoteId, "received"), { status: "withdrawn" }),
});

export const awardVendorQuote = writeTool({
  name: "award_vendor_quote",
  description:
    "Accept an unexpired quote. This ends its request and drafts a purchase order on its terms, in the requester's name (or in yours, if it is dearer than the requisition by more than the tolerance).",
  inputSchema: object({ vendorQuoteId: idOf("vendorQuotes") }),
  run(state, { vendorQuoteId }) {
    const quote = find(state, "vendorQuotes", vendorQuoteId, "received");
    const rfq = find(state, "rfqs", quote.rfqId, "open");
    if (quote.validUntil < state.now)
      throw toolError("invalid_state", `${quote.id} expired on ${quote.validUntil}.`);
    update(state, quote, { status: "awarded" });
    update(state, rfq, { status: "awarded" });
    const order = orderRequisition(
      state,
      find(state, "requisitions", rfq.requisitionId, "approved"),
      {
        vendorId: quote.vendorId,
        lines: atPricesOf(quote, quote.lines),
        freight: quote.freight,
        expectedOn: addDays(state.now, quote.leadDays),
      },
    );
    return withTotals(order);
  },
});
