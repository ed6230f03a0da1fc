import { object, toolError } from "@burn0/silo";
import { approve, reject, requireOwnOrWithinLimit } from "../../domain/approvals.js";
import { recommit, requireBudget } from "../../domain/budgets.js";
import { requireNotPast } from "../../domain/dates.js";
import { all, find } from "../../domain/lookup.js";
import { reopenRequisition, showPurchaseOrder } from "../../domain/purchasing.js";
import { totalOf, valueOf, withTotals } from "../../domain/totals.js";
import { update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const submitPurchaseOrder = writeTool({
  name: "submit_purchase_order",
  description: "Send a draft order for approval.",
  inputSchema: object({ purchaseOrderId: idOf("purchaseOrders") }),
  run: (state, { purchaseOrderId }) =>
    update(state, find(state, "purchaseOrders", purchaseOrderId, "draft"), { status: "submitted" }),
});

export const approvePurchaseOrder = writeTool({
  name: "approve_purchase_order",
  description:
    "Approve someone else's order, within your limit. This places it with the vendor and commits its budget, which must cover it.",
  inputSchema: object({ purchaseOrderId: idOf("purchaseOrders") }),
  run(state, { purchaseOrderId }) {
    const order = find(state, "purchaseOrders", purchaseOrderId, "submitted");
    find(state, "vendors", order.vendorId, "active");
    approve(state, order, totalOf(order));
    requireBudget(state, order.budgetId, valueOf(order.lines));
    recommit(state, order);
    return withTotals(order);
  },
});

export const rejectPurchaseOrder = writeTool({
  name: "reject_purchase_order",
  description:
    "Reject someone else's order, within your limit. Its requisition can be ordered again.",
  inputSchema: object({ purchaseOrderId: idOf("purchaseOrders"), reason: field.reason }),
  run(state, { purchaseOrderId, reason }) {
    const order = find(state, "purchaseOrders", purchaseOrderId, "submitted");
    reopenRequisition(state, order);
    return reject(state, order, totalOf(order), reason);
  },
});

export const reschedulePurchaseOrder = writeTool({
  name: "reschedule_purchase_order",
  description: "Record a new delivery date for an approved order.",
  inputSchema: object({
    purchaseOrderId: idOf("purchaseOrders"),
    expectedOn: field.date("When delivery is now expected"),
  }),
  run(state, { purchaseOrderId, expectedOn }) {
    requireNotPast(state, expectedOn);
    return update(state, find(state, "purchaseOrders", purchaseOrderId, "approved"), {
      expectedOn,
    });
  },
});

export const cancelPurchaseOrder = writeTool({
  name: "cancel_purchase_order",
  description:
    "Cancel an order that has no receipts, and free its budget. It must be yours or within your limit. Its requisition can be ordered again.",
  inputSchema: object({ purchaseOrderId: idOf("purchaseOrders"), reason: field.reason }),
  run(state, { purchaseOrderId, reason }) {
    const order = find(state, "purchaseOrders", purchaseOrderId, "draft", "submitted", "approved");
    if (all(state, "goodsReceipts", { purchaseOrderId, status: "posted" }).length > 0)
      throw toolError("invalid_state", `${order.id} has receipts. Close it instead.`);
    requireOwnOrWithinLimit(state, order, totalOf(order));
    reopenRequisition(state, order);
    recommit(state, update(state, order, { status: "cancelled", reason }));
    return order;
  },
});

export const closePurchaseOrder = writeTool({
  name: "close_purchase_order",
  description:
    "Expect nothing more on an approved order, and free the budget for what did not arrive. What did arrive can still be billed. It must be yours or within your limit.",
  inputSchema: object({ purchaseOrderId: idOf("purchaseOrders"), reason: field.reason }),
  run(state, { purchaseOrderId, reason }) {
    const order = find(state, "purchaseOrders", purchaseOrderId, "approved");
    requireOwnOrWithinLimit(state, order, totalOf(order));
    recommit(state, update(state, order, { status: "closed", reason }));
    return showPurchaseOrder(state, order);
  },
});
