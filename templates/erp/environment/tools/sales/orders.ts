import { object } from "@burn0/silo";
import { requireNotPast } from "../../domain/dates.js";
import { withLine, withoutLine } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import {
  draftSalesOrder,
  priceForCustomer,
  requireNewReference,
  showSalesOrder,
} from "../../domain/sales.js";
import { withTotals } from "../../domain/totals.js";
import { update } from "../../domain/writes.js";
import { SALES_ORDER_STATUSES } from "../../records/sales.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const customerReference = field.text("The customer's own order number");
const requiredBy = field.date("When the customer needs the goods");

export const listSalesOrders = listTool({
  name: "list_sales_orders",
  description: "List sales orders, with what each line has reserved and shipped.",
  rows: (state, where) => all(state, "salesOrders", where).map((row) => showSalesOrder(state, row)),
  filters: { customerId: idOf("customers"), status: field.status(...SALES_ORDER_STATUSES) },
  dated: true,
});

export const getSalesOrder = getTool({
  name: "get_sales_order",
  description: "Show one sales order.",
  table: "salesOrders",
  key: "salesOrderId",
  show: showSalesOrder,
});

export const createSalesOrder = writeTool({
  name: "create_sales_order",
  description:
    "Draft a sales order at the customer's contract or list prices. Refused if they have already used the reference.",
  inputSchema: object(
    { customerId: idOf("customers"), customerReference, lines: field.quantities },
    { requiredBy },
  ),
  run: (state, input) =>
    withTotals(
      draftSalesOrder(state, {
        ...input,
        lines: priceForCustomer(state, input.customerId, input.lines),
      }),
    ),
});

export const updateSalesOrder = writeTool({
  name: "update_sales_order",
  description: "Change an open order's reference or required date.",
  inputSchema: object({ salesOrderId: idOf("salesOrders") }, { customerReference, requiredBy }),
  run(state, { salesOrderId, ...fields }) {
    const order = find(state, "salesOrders", salesOrderId, "draft", "confirmed", "on_hold");
    requireNewReference(state, order.customerId, fields.customerReference, order.id);
    requireNotPast(state, fields.requiredBy);
    return update(state, order, fields);
  },
});

export const setSalesOrderLine = writeTool({
  name: "set_sales_order_line",
  description: "Add or replace an item's line on a draft order, at today's price.",
  inputSchema: object({
    salesOrderId: idOf("salesOrders"),
    itemId: idOf("items"),
    quantity: field.quantity,
  }),
  run(state, { salesOrderId, ...wanted }) {
    const order = find(state, "salesOrders", salesOrderId, "draft");
    const lines = priceForCustomer(state, order.customerId, [wanted]).reduce(withLine, order.lines);
    return withTotals(update(state, order, { lines }));
  },
});

export const removeSalesOrderLine = writeTool({
  name: "remove_sales_order_line",
  description: "Take an item off a draft order.",
  inputSchema: object({ salesOrderId: idOf("salesOrders"), itemId: idOf("items") }),
  run(state, { salesOrderId, itemId }) {
    const order = find(state, "salesOrders", salesOrderId, "draft");
    return withTotals(update(state, order, { lines: withoutLine(order, itemId) }));
  },
});
