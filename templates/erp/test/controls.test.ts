import { it } from "vitest";
import { AGENT, CONTROLLER, line, play, reason, soon } from "./testing/play.js";

const OVER_LIMIT = /your approval limit/;

it("keeps a buyer from approving an order at a price that they made up", () =>
  play([
    ["create_rfq", { requisitionId: "REQ-003" }, { id: "RFQ-003" }],
    [
      "record_vendor_quote",
      {
        rfqId: "RFQ-003",
        vendorId: "VEN-005",
        lines: [line(24, 40, 17.88)],
        leadDays: 1,
        validUntil: soon,
      },
      { id: "VQ-008" },
    ],
    // The requisition is at 14.30, and a quarter more is 17.875.
    ["award_vendor_quote", { vendorQuoteId: "VQ-008" }, { requestedBy: AGENT }],
  ]));

it("keeps a stock adjustment from shrinking under the limit through the item's cost", () =>
  play([
    ["update_item", { itemId: "ITM-002", standardCost: 0.01 }, { standardCost: 0.01 }],
    ["adjust_stock", { itemId: "ITM-002", warehouseId: "WH-001", change: 900_000, reason }, {}],
    ["update_item", { itemId: "ITM-002", standardCost: 4.35 }, OVER_LIMIT],
  ]));

it("needs the same limit to cancel or close an order as to reject it", () =>
  play([
    "USR-009",
    ["cancel_purchase_order", { purchaseOrderId: "PO-026", reason }, OVER_LIMIT],
    ["close_purchase_order", { purchaseOrderId: "PO-026", reason }, OVER_LIMIT],
    CONTROLLER,
    ["cancel_purchase_order", { purchaseOrderId: "PO-026", reason }, { status: "cancelled" }],
  ]));

it("needs the same limit to void an invoice as to write it off", () =>
  play(["USR-009", ["void_customer_invoice", { invoiceId: "INV-022", reason }, OVER_LIMIT]]));

it("keeps new terms from discounting an invoice that is already entered", () =>
  play([
    ["update_vendor", { vendorId: "VEN-002", discountPercent: 10, discountDays: 365 }, {}],
    [
      "pay_vendor_invoice",
      { invoiceId: "BILL-025", bankAccountId: "BANK-001", amount: 3924.18, takeDiscount: true },
      /No discount is on offer/,
    ],
    [
      "create_vendor_invoice",
      {
        vendorId: "VEN-002",
        budgetId: "BUD-004",
        number: "1",
        date: "2026-06-15",
        lines: [line(25, 1, 100)],
      },
      { discountOffered: 10 },
    ],
  ]));
