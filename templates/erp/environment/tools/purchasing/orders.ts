import { object, toolError } from "@burn0/silo";
import { asMine } from "../../domain/approvals.js";
import { requireNotPast } from "../../domain/dates.js";
import { requireTraded, withLine, withoutLine } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import {
  draftPurchaseOrder,
  orderRequisition,
  showPurchaseOrder,
  vendorPriceFor,
} from "../../domain/purchasing.js";
import { withTotals } from "../../domain/totals.js";
import { update } from "../../domain/writes.js";
import { PURCHASE_ORDER_STATUSES, type PurchaseOrder } from "../../records/purchasing.js";
import type { State } from "../../state.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const delivery = {
  budgetId: idOf("budgets"),
  warehouseId: idOf("warehouses", "Where to deliver"),
  expectedOn: field.date("When delivery is expected"),
};

/** Whoever edits an order is then the one asking for it, and so cannot approve it. */
function editDraft(
  state: State,
  id: string,
  edit: (order: PurchaseOrder) => Partial<PurchaseOrder>,
): object {
  const order = find(state, "purchaseOrders", id, "draft");
  update(state, order, edit(order));
  return withTotals(update(state, order, asMine(state)));
}

export const listPurchaseOrders = listTool({
  name: "list_purchase_orders",
  description:
    "List purchase orders, with what each line has received and been billed on approved invoices.",
  rows: (state, where) =>
    all(state, "purchaseOrders", where).map((row) => showPurchaseOrder(state, row)),
  filters: {
    status: field.status(...PURCHASE_ORDER_STATUSES),
    vendorId: idOf("vendors"),
    warehouseId: idOf("warehouses"),
    budgetId: idOf("budgets"),
  },
  dated: true,
});

export const getPurchaseOrder = getTool({
  name: "get_purchase_order",
  description: "Show one purchase order.",
  table: "purchaseOrders",
  key: "purchaseOrderId",
  show: showPurchaseOrder,
});

export const createPurchaseOrder = writeTool({
  name: "create_purchase_order",
  description:
    "Draft a purchase order in your name, with no requisition. Someone else must approve it.",
  inputSchema: object(
    { vendorId: idOf("vendors"), ...delivery, lines: field.lines },
    { freight: field.freight },
  ),
  run: (state, input) =>
    withTotals(draftPurchaseOrder(state, { freight: 0, ...input, ...asMine(state) })),
});

export const convertRequisitionToOrder = writeTool({
  name: "convert_requisition_to_order",
  description:
    "Draft a purchase order from an approved requisition, at the vendor's listed prices and in the requester's name (or in yours, if it is dearer than the requisition by more than the tolerance).",
  inputSchema: object({
    requisitionId: idOf("requisitions"),
    vendorId: idOf("vendors"),
    expectedOn: delivery.expectedOn,
  }),
  run(state, { requisitionId, vendorId, expectedOn }) {
    const requisition = find(state, "requisitions", requisitionId, "approved");
    const { name } = find(state, "vendors", vendorId);
    const [rfq] = all(state, "rfqs", { requisitionId, status: "open" });
    if (rfq)
      throw toolError("conflict", `${requisitionId} is out for quotes. Award or cancel ${rfq.id}.`);
    const lines = requisition.lines.map((line) => {
      const unitPrice = vendorPriceFor(state, vendorId, line);
      if (unitPrice === undefined)
        throw toolError(
          "not_found",
          `${name} lists no price for ${line.quantity} of ${line.itemId}.`,
        );
      return { ...line, unitPrice };
    });
    return withTotals(
      orderRequisition(state, requisition, { vendorId, lines, freight: 0, expectedOn }),
    );
  },
});

export const updatePurchaseOrder = writeTool({
  name: "update_purchase_order",
  description: "Change a draft order's header. An order that you edit becomes your own request.",
  inputSchema: object(
    { purchaseOrderId: idOf("purchaseOrders") },
    { ...delivery, freight: field.freight },
  ),
  run(state, { purchaseOrderId, ...fields }) {
    requireNotPast(state, fields.expectedOn);
    return editDraft(state, purchaseOrderId, () => fields);
  },
});

export const setPurchaseOrderLine = writeTool({
  name: "set_purchase_order_line",
  description: "Add or replace an item's line on a draft order, which becomes your own request.",
  inputSchema: object({
    purchaseOrderId: idOf("purchaseOrders"),
    itemId: idOf("items"),
    quantity: field.quantity,
    unitPrice: field.unitPrice,
  }),
  run(state, { purchaseOrderId, ...line }) {
    requireTraded(state, [line]);
    return editDraft(state, purchaseOrderId, (order) => ({ lines: withLine(order.lines, line) }));
  },
});

export const removePurchaseOrderLine = writeTool({
  name: "remove_purchase_order_line",
  description: "Take an item off a draft order, which becomes your own request.",
  inputSchema: object({ purchaseOrderId: idOf("purchaseOrders"), itemId: idOf("items") }),
  run: (state, { purchaseOrderId, itemId }) =>
    editDraft(state, purchaseOrderId, (order) => ({ lines: withoutLine(order, itemId) })),
});
