import { object, toolError } from "@burn0/silo";
import { requireCredit } from "../../domain/credit.js";
import { find } from "../../domain/lookup.js";
import { endSalesOrder, shipmentsOn } from "../../domain/sales.js";
import { totalOf, withTotals } from "../../domain/totals.js";
import { update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const confirmSalesOrder = writeTool({
  name: "confirm_sales_order",
  description:
    "Accept a draft order. Refused if the customer is on hold or it would take them past their credit limit.",
  inputSchema: object({ salesOrderId: idOf("salesOrders") }),
  run(state, { salesOrderId }) {
    const order = find(state, "salesOrders", salesOrderId, "draft");
    requireCredit(state, order.customerId, totalOf(order));
    return withTotals(update(state, order, { status: "confirmed" }));
  },
});

export const holdSalesOrder = writeTool({
  name: "hold_sales_order",
  description: "Stop a confirmed order from shipping. It keeps its reservations.",
  inputSchema: object({ salesOrderId: idOf("salesOrders"), reason: field.reason }),
  run: (state, { salesOrderId, reason }) =>
    update(state, find(state, "salesOrders", salesOrderId, "confirmed"), {
      status: "on_hold",
      reason,
    }),
});

export const releaseSalesOrder = writeTool({
  name: "release_sales_order",
  description: "Let a held order ship again.",
  inputSchema: object({ salesOrderId: idOf("salesOrders") }),
  run: (state, { salesOrderId }) =>
    update(state, find(state, "salesOrders", salesOrderId, "on_hold"), {
      status: "confirmed",
      reason: undefined,
    }),
});

export const cancelSalesOrder = writeTool({
  name: "cancel_sales_order",
  description: "Cancel an order on which nothing has shipped, and free its reservations.",
  inputSchema: object({ salesOrderId: idOf("salesOrders"), reason: field.reason }),
  run(state, { salesOrderId, reason }) {
    const order = find(state, "salesOrders", salesOrderId, "draft", "confirmed", "on_hold");
    if (shipmentsOn(state, order.id).length > 0)
      throw toolError("invalid_state", `${order.id} has shipments. Close it instead.`);
    return endSalesOrder(state, order, "cancelled", reason);
  },
});

export const closeSalesOrder = writeTool({
  name: "close_sales_order",
  description:
    "Ship nothing more on an order, and free its reservations. What has shipped can still be invoiced.",
  inputSchema: object({ salesOrderId: idOf("salesOrders"), reason: field.reason }),
  run: (state, { salesOrderId, reason }) =>
    endSalesOrder(
      state,
      find(state, "salesOrders", salesOrderId, "confirmed", "on_hold"),
      "closed",
      reason,
    ),
});
