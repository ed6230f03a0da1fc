import { expect } from "vitest";
import { AGENT, CONTROLLER, reason, type Stories } from "../play.js";

export const company: Stories = {
  "shows the company and its people": [
    ["get_company_settings", {}, { today: "2026-06-15", writeOffLimit: 50 }],
    ["get_current_user", {}, { id: AGENT, approvalLimit: 25_000 }],
    ["list_users", { query: "credit MANAGER", active: true }, ["USR-007"]],
    ["get_user", { userId: "USR-008" }, { title: "Treasurer" }],
    ["get_user", { userId: "constructor" }, /^not_found: No user/],
    ["list_departments", { headId: "USR-004" }, ["DEP-002"]],
    ["list_tax_codes", { query: "Nevada" }, { rows: [{ percent: 8.27 }] }],
  ],
  "pages a list, and filters it by field, date and nested text": [
    ["list_purchase_orders", {}, { total: 30, nextOffset: 25 }],
    ["list_purchase_orders", { offset: 27, limit: 2 }, ["PO-028", "PO-029"]],
    [
      "list_purchase_orders",
      { offset: 28, limit: 2 },
      expect.not.objectContaining({ nextOffset: 30 }),
    ],
    ["list_purchase_orders", { from: "2026-06-03", to: "2026-06-04" }, ["PO-025", "PO-026"]],
    ["list_purchase_orders", { query: "itm-017", warehouseId: "WH-001" }, ["PO-028"]],
    ["list_purchase_orders", { vendorId: "VEN-099" }, /^not_found: No vendor/],
    ["list_purchase_orders", { vendorId: "CUS-001" }, /^not_found: No vendor/],
    ["list_purchase_orders", { limit: 101 }, /^invalid_input/],
  ],
  "keeps notes with their record, and logs who wrote": [
    ["add_note", { recordId: "PO-999", text: "Late" }, /^not_found/],
    ["add_note", { recordId: "PO-026", text: "Late" }, { id: "NOTE-004", authorId: AGENT }],
    ["list_notes", { authorId: AGENT }, ["NOTE-004"]],
    ["get_purchase_order", { purchaseOrderId: "PO-026" }, { notes: [{ text: "Late" }] }],
    ["list_audit_log", {}, { rows: [{ userId: AGENT, action: "created", recordId: "NOTE-004" }] }],
  ],
  "escalates only to a colleague who is still here": [
    ["create_escalation", { recordId: "CUS-004", toUserId: "USR-006", reason }, /no longer works/],
    ["create_escalation", { recordId: "CUS-004", toUserId: AGENT, reason }, /yourself/],
    ["create_escalation", { recordId: "CUS-004", toUserId: CONTROLLER, reason }, { id: "ESC-002" }],
    ["withdraw_escalation", { escalationId: "ESC-001" }, /Only USR-009/],
    ["withdraw_escalation", { escalationId: "ESC-002" }, { status: "withdrawn" }],
    ["list_escalations", { status: "open" }, ["ESC-001"]],
  ],
  "reconciles a bank line with one entry of the same amount": [
    ["list_bank_lines", { reconciled: false, to: "2026-06-01" }, ["BL-009", "BL-010"]],
    [
      "reconcile_bank_line",
      { bankLineId: "BL-010", matchedId: "PAY-009" },
      /for -1500, and PAY-009 for -1483.5/,
    ],
    ["reconcile_bank_line", { bankLineId: "BL-010", matchedId: "PAY-022" }, /did not go through/],
    [
      "reconcile_bank_line",
      { bankLineId: "BL-010", matchedId: "PAY-023" },
      { matchedId: "PAY-023" },
    ],
    ["reconcile_bank_line", { bankLineId: "BL-010", matchedId: "PAY-023" }, /already matched/],
    ["void_vendor_payment", { paymentId: "PAY-023", reason }, /reconciled with bank line BL-010/],
    ["unreconcile_bank_line", { bankLineId: "BL-010" }, { id: "BL-010" }],
    ["unreconcile_bank_line", { bankLineId: "BL-010" }, /not matched/],
    ["void_vendor_payment", { paymentId: "PAY-023", reason }, { status: "void" }],
    ["get_vendor_invoice", { invoiceId: "BILL-021" }, { balance: 3146 }],
  ],
};
