import { line, reason, stockIs, type Stories } from "../play.js";

const purchaseOrderId = "PO-026";
const delivery = { purchaseOrderId, packingSlip: "A1" };

export const receiving: Stories = {
  "moves stock, and turns commitment into spend": [
    ["receive_goods", { ...delivery, lines: [line(1, 100)] }, { id: "GR-027" }],
    stockIs("ITM-001", "WH-001", { onHand: 433 }),
    // 20 × 4.85 + 60 × 21.40
    ["list_commitments", { purchaseOrderId }, { rows: [{ amount: 1381 }] }],
    [
      "get_purchase_order",
      { purchaseOrderId },
      { lines: [{ received: 100, lineTotal: 582 }, { received: 0 }] },
    ],
    ["receive_goods", { ...delivery, lines: [line(1, 1)] }, /^conflict: GR-027/],
    ["reverse_goods_receipt", { goodsReceiptId: "GR-027", reason }, { status: "reversed" }],
    stockIs("ITM-001", "WH-001", { onHand: 333 }),
    ["list_commitments", { purchaseOrderId }, { rows: [{ amount: 1866 }] }],
  ],
  "takes 5% over the order and no more": [
    ["receive_goods", { ...delivery, lines: [line(1, 127)] }, /more than the 126/],
    ["receive_goods", { ...delivery, lines: [line(2, 1)] }, /no line for ITM-002/],
    ["receive_goods", { ...delivery, lines: [line(1, 126)] }, { status: "posted" }],
    ["list_commitments", { purchaseOrderId }, { rows: [{ amount: 1284 }] }],
  ],
  "keeps a receipt that has been billed": [
    ["list_goods_receipts", { purchaseOrderId: "PO-012", status: "posted" }, ["GR-013"]],
    ["get_goods_receipt", { goodsReceiptId: "GR-011" }, { packingSlip: "87573" }],
    ["reverse_goods_receipt", { goodsReceiptId: "GR-011", reason }, /the 0 received and unbilled/],
  ],
  "expects returned goods again": [
    [
      "return_to_vendor",
      { purchaseOrderId: "PO-016", lines: [line(10, 85)], reason },
      /the 84 received/,
    ],
    [
      "return_to_vendor",
      { purchaseOrderId: "PO-016", lines: [line(10, 8)], reason },
      { id: "RTV-002" },
    ],
    ["list_vendor_returns", { from: "2026-06-01" }, ["RTV-002"]],
    ["list_commitments", { purchaseOrderId: "PO-016" }, { rows: [{ amount: 496 }] }],
  ],
  "closes a part-delivered order, which cannot be cancelled": [
    ["cancel_purchase_order", { purchaseOrderId: "PO-012", reason }, /Close it instead/],
    ["close_purchase_order", { purchaseOrderId: "PO-012", reason }, { status: "closed" }],
    ["get_budget", { budgetId: "BUD-003" }, { spent: 5890, committed: 2232, remaining: 4378 }],
  ],
};
