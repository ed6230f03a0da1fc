import { object } from "@burn0/silo";
import { recommit } from "../../domain/budgets.js";
import { requireRoom } from "../../domain/lines.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { billedOn, receivable, receivedOn } from "../../domain/purchasing.js";
import { stockIn, stockOut } from "../../domain/stock.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listGoodsReceipts = listTool({
  name: "list_goods_receipts",
  description: "List deliveries received from vendors.",
  rows: (state) => all(state, "goodsReceipts"),
  filters: { purchaseOrderId: idOf("purchaseOrders"), status: field.status("posted", "reversed") },
  dated: true,
});

export const getGoodsReceipt = getTool({
  name: "get_goods_receipt",
  description: "Show one goods receipt.",
  table: "goodsReceipts",
  key: "goodsReceiptId",
});

export const receiveGoods = writeTool({
  name: "receive_goods",
  description:
    "Receive a delivery on an approved order into its warehouse. Refused beyond the tolerance for over-delivery, or for a packing slip already received.",
  inputSchema: object({
    purchaseOrderId: idOf("purchaseOrders"),
    packingSlip: field.text("The packing slip's number"),
    lines: field.quantities,
  }),
  run(state, input) {
    const order = find(state, "purchaseOrders", input.purchaseOrderId, "approved");
    requireUnique(
      all(state, "goodsReceipts", { purchaseOrderId: order.id, status: "posted" }),
      "packingSlip",
      input.packingSlip,
    );
    requireRoom(input.lines, `that ${order.id} can still receive`, (itemId) =>
      receivable(state, order, itemId),
    );
    const receipt = insert(state, "goodsReceipts", { ...input, date: state.now, status: "posted" });
    stockIn(state, input.lines, {
      warehouseId: order.warehouseId,
      type: "receipt",
      sourceId: receipt.id,
    });
    recommit(state, order);
    return receipt;
  },
});

export const reverseGoodsReceipt = writeTool({
  name: "reverse_goods_receipt",
  description:
    "Undo a receipt that was entered in error. Refused once its goods are billed, reserved or gone.",
  inputSchema: object({ goodsReceiptId: idOf("goodsReceipts"), reason: field.reason }),
  run(state, { goodsReceiptId, reason }) {
    const receipt = find(state, "goodsReceipts", goodsReceiptId, "posted");
    const order = find(state, "purchaseOrders", receipt.purchaseOrderId);
    requireRoom(
      receipt.lines,
      "received and unbilled",
      (itemId) => receivedOn(state, order, itemId) - billedOn(state, order, itemId),
    );
    stockOut(state, receipt.lines, {
      warehouseId: order.warehouseId,
      type: "reversal",
      sourceId: receipt.id,
    });
    update(state, receipt, { status: "reversed", reason });
    recommit(state, order);
    return receipt;
  },
});

export const listVendorReturns = listTool({
  name: "list_vendor_returns",
  description: "List goods sent back to vendors.",
  rows: (state) => all(state, "vendorReturns"),
  filters: { purchaseOrderId: idOf("purchaseOrders") },
  dated: true,
});

export const returnToVendor = writeTool({
  name: "return_to_vendor",
  description:
    "Send received goods back. They leave stock, and an order that is still open expects them again.",
  inputSchema: object({
    purchaseOrderId: idOf("purchaseOrders"),
    lines: field.quantities,
    reason: field.reason,
  }),
  run(state, input) {
    const order = find(state, "purchaseOrders", input.purchaseOrderId, "approved", "closed");
    requireRoom(input.lines, `received on ${order.id}`, (itemId) =>
      receivedOn(state, order, itemId),
    );
    const sent = insert(state, "vendorReturns", { ...input, date: state.now });
    stockOut(state, input.lines, {
      warehouseId: order.warehouseId,
      type: "vendor_return",
      sourceId: sent.id,
    });
    recommit(state, order);
    return sent;
  },
});
