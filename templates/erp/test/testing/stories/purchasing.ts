import { AGENT, CONTROLLER, line, reason, soon, type Stories } from "../play.js";

const need = { budgetId: "BUD-001", warehouseId: "WH-001", neededBy: soon, justification: "Low" };
const header = {
  vendorId: "VEN-001",
  budgetId: "BUD-003",
  warehouseId: "WH-003",
  expectedOn: soon,
};
const quote = { rfqId: "RFQ-003", vendorId: "VEN-005", leadDays: 5, validUntil: soon };
const requisitionId = "REQ-011";
const purchaseOrderId = "PO-031";

export const purchasing: Stories = {
  "lets only its owner edit a requisition, and only someone else approve it": [
    ["create_requisition", { ...need, lines: [line(23, 1)] }, /ITM-023 is discontinued/],
    ["create_requisition", { ...need, lines: [line(25, 1)] }, /not of kind "goods"/],
    ["create_requisition", { ...need, lines: [line(1, 1), line(1, 2)] }, /on two lines/],
    ["create_requisition", { ...need, lines: [line(1, 1)], neededBy: "2026-06-14" }, /has passed/],
    [
      "create_requisition",
      { ...need, lines: [line(1, 3)] },
      { id: requisitionId, totalAmount: 14.55 },
    ],
    ["update_requisition", { requisitionId, lines: [line(3, 10)] }, { totalAmount: 214 }],
    ["update_requisition", { requisitionId: "REQ-010", justification: "Mine" }, /Only USR-012/],
    ["submit_requisition", { requisitionId: "REQ-010" }, /Only USR-012/],
    ["submit_requisition", { requisitionId }, { status: "submitted" }],
    ["approve_requisition", { requisitionId }, /^not_allowed: .* your own request/],
    ["reject_requisition", { requisitionId, reason }, /your own request/],
    CONTROLLER,
    ["approve_requisition", { requisitionId }, { status: "approved", decidedBy: CONTROLLER }],
    ["cancel_requisition", { requisitionId, reason }, /Only USR-003/],
    AGENT,
    ["cancel_requisition", { requisitionId, reason }, { status: "cancelled" }],
  ],
  "holds a decision to the user's approval limit": [
    ["list_requisitions", { requestedBy: "USR-004" }, ["REQ-007"]],
    ["get_requisition", { requisitionId: "REQ-007" }, { totalAmount: 25_980 }],
    [
      "approve_requisition",
      { requisitionId: "REQ-007" },
      /^limit_exceeded: \$25980.00 .* \$25000.00/,
    ],
    ["reject_requisition", { requisitionId: "REQ-005", reason }, { status: "rejected", reason }],
    ["approve_requisition", { requisitionId: "REQ-005" }, /^invalid_state: REQ-005 is rejected/],
  ],
  "turns a quote that covers the requisition into an order": [
    ["create_rfq", { requisitionId: "REQ-001" }, /^conflict: RFQ-001/],
    ["create_rfq", { requisitionId: "REQ-003" }, { id: "RFQ-003" }],
    ["get_rfq", { rfqId: "RFQ-003" }, { requisition: { neededBy: "2026-07-06" } }],
    ["record_vendor_quote", { ...quote, lines: [line(24, 39, 14)] }, /missing "40 of ITM-024"/],
    [
      "record_vendor_quote",
      { ...quote, lines: [line(24, 40, 14)], freight: 25 },
      { totalAmount: 585 },
    ],
    [
      "award_vendor_quote",
      { vendorQuoteId: "VQ-008" },
      { id: purchaseOrderId, totalAmount: 585, expectedOn: "2026-06-20" },
    ],
    ["list_rfqs", { status: "awarded" }, ["RFQ-003"]],
    ["submit_purchase_order", { purchaseOrderId }, { status: "submitted" }],
    ["reject_purchase_order", { purchaseOrderId, reason }, { status: "rejected" }],
    ["get_requisition", { requisitionId: "REQ-003" }, { status: "approved" }],
  ],
  "awards no quote that is expired, withdrawn or from a held vendor": [
    ["award_vendor_quote", { vendorQuoteId: "VQ-005" }, /expired on 2026-06-12/],
    ["award_vendor_quote", { vendorQuoteId: "VQ-003" }, /VEN-007 is on_hold/],
    ["withdraw_vendor_quote", { vendorQuoteId: "VQ-006" }, { status: "withdrawn" }],
    ["award_vendor_quote", { vendorQuoteId: "VQ-006" }, /is withdrawn/],
    ["list_vendor_quotes", { rfqId: "RFQ-002", status: "received" }, ["VQ-007"]],
    [
      "convert_requisition_to_order",
      { requisitionId: "REQ-002", vendorId: "VEN-003", expectedOn: soon },
      /out for quotes/,
    ],
    ["cancel_rfq", { rfqId: "RFQ-002" }, { status: "cancelled" }],
    ["award_vendor_quote", { vendorQuoteId: "VQ-007" }, /RFQ-002 is cancelled/],
  ],
  "makes an edited order the editor's own request": [
    [
      "set_purchase_order_line",
      { purchaseOrderId: "PO-029", ...line(18, 10, 8) },
      { subtotal: 704, requestedBy: AGENT },
    ],
    [
      "remove_purchase_order_line",
      { purchaseOrderId: "PO-029", itemId: "ITM-019" },
      { subtotal: 80 },
    ],
    ["remove_purchase_order_line", { purchaseOrderId: "PO-029", itemId: "ITM-018" }, /only line/],
    ["update_purchase_order", { purchaseOrderId: "PO-029", freight: 9.5 }, { totalAmount: 89.5 }],
    ["submit_purchase_order", { purchaseOrderId: "PO-029" }, { status: "submitted" }],
    ["approve_purchase_order", { purchaseOrderId: "PO-029" }, /your own request/],
  ],
  "commits budget on approval, to the last cent, and frees it on cancelling": [
    // 14000 − 1500 moved out − 5890 spent − 5182 committed leaves 1428.
    [
      "create_purchase_order",
      { ...header, lines: [line(1, 1, 1428)], freight: 50 },
      { id: purchaseOrderId },
    ],
    ["create_purchase_order", { ...header, lines: [line(1, 1, 0.01)] }, { id: "PO-032" }],
    ["submit_purchase_order", { purchaseOrderId }, { status: "submitted" }],
    ["submit_purchase_order", { purchaseOrderId: "PO-032" }, { status: "submitted" }],
    CONTROLLER,
    ["approve_purchase_order", { purchaseOrderId }, { status: "approved" }],
    ["approve_purchase_order", { purchaseOrderId: "PO-032" }, /what remains of BUD-003, \$0.00/],
    [
      "reschedule_purchase_order",
      { purchaseOrderId, expectedOn: "2026-08-01" },
      { expectedOn: "2026-08-01" },
    ],
    ["cancel_purchase_order", { purchaseOrderId, reason }, { status: "cancelled" }],
    ["get_budget", { budgetId: "BUD-003" }, { committed: 5182, remaining: 1428 }],
  ],
};
