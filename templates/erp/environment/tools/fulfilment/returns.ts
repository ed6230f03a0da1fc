import { boolean, choice, object } from "@burn0/silo";
import { approve, asMine, reject } from "../../domain/approvals.js";
import { lineFor, quantityIn, requireRoom } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import { returnsAgainst, returnValue } from "../../domain/returns.js";
import { stockIn } from "../../domain/stock.js";
import { insert, update } from "../../domain/writes.js";
import { type CustomerReturn, RETURN_CAUSES, RETURN_STATUSES } from "../../records/sales.js";
import type { State } from "../../state.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const returnId = idOf("customerReturns");
const show = (state: State, row: CustomerReturn): CustomerReturn & { value: number } => ({
  ...row,
  value: returnValue(state, row),
});

export const listCustomerReturns = listTool({
  name: "list_customer_returns",
  description: "List customers' requests to return goods, with their invoiced value.",
  rows: (state) => all(state, "customerReturns").map((row) => show(state, row)),
  filters: { status: field.status(...RETURN_STATUSES), invoiceId: idOf("customerInvoices") },
  dated: true,
});

export const getCustomerReturn = getTool({
  name: "get_customer_return",
  description: "Show one customer return.",
  table: "customerReturns",
  key: "returnId",
  show: show,
});

export const createCustomerReturn = writeTool({
  name: "create_customer_return",
  description: "Ask, for a customer, to return invoiced goods. Someone else must approve it.",
  inputSchema: object({
    invoiceId: idOf("customerInvoices"),
    lines: field.quantities,
    cause: choice(RETURN_CAUSES, "Why they are coming back"),
  }),
  run(state, input) {
    const invoice = find(state, "customerInvoices", input.invoiceId, "posted", "disputed");
    const earlier = returnsAgainst(state, invoice.id);
    requireRoom(
      input.lines,
      "invoiced and not yet returned",
      (itemId) => lineFor(invoice, itemId).quantity - quantityIn(earlier, itemId),
    );
    return insert(state, "customerReturns", {
      ...input,
      ...asMine(state),
      date: state.now,
      status: "submitted",
    });
  },
});

export const approveCustomerReturn = writeTool({
  name: "approve_customer_return",
  description: "Authorise a return that someone else raised, within your limit.",
  inputSchema: object({ returnId }),
  run(state, input) {
    const request = find(state, "customerReturns", input.returnId, "submitted");
    return approve(state, request, returnValue(state, request));
  },
});

export const rejectCustomerReturn = writeTool({
  name: "reject_customer_return",
  description: "Refuse a return that someone else raised, within your limit.",
  inputSchema: object({ returnId, reason: field.reason }),
  run(state, input) {
    const request = find(state, "customerReturns", input.returnId, "submitted");
    return reject(state, request, returnValue(state, request), input.reason);
  },
});

export const receiveCustomerReturn = writeTool({
  name: "receive_customer_return",
  description: "Take an approved return's goods into a warehouse.",
  inputSchema: object({ returnId, warehouseId: idOf("warehouses") }),
  run(state, { returnId: id, warehouseId }) {
    const request = find(state, "customerReturns", id, "approved");
    stockIn(state, request.lines, { warehouseId, type: "customer_return", sourceId: id });
    return update(state, request, { status: "received", warehouseId });
  },
});

export const creditCustomerReturn = writeTool({
  name: "credit_customer_return",
  description:
    "Issue a credit memo for a received return, at the invoice's prices and tax. The memo is left unapplied.",
  inputSchema: object({
    returnId,
    chargeRestockingFee: boolean("Whether to keep back the company's restocking fee"),
  }),
  run(state, input) {
    const request = update(state, find(state, "customerReturns", input.returnId, "received"), {
      status: "credited",
    });
    const { customerId } = find(state, "customerInvoices", request.invoiceId);
    return insert(state, "creditMemos", {
      customerId,
      returnId: request.id,
      date: state.now,
      amount: returnValue(state, request, input.chargeRestockingFee),
      reason: "Returned goods",
      applications: [],
    });
  },
});
