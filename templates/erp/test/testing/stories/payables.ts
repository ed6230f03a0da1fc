import { AGENT, CONTROLLER, line, reason, soon, type Stories } from "../play.js";

const bill = {
  vendorId: "VEN-004",
  date: "2026-06-10",
  number: "BW-1",
  lines: [line(17, 1500, 1.18)],
};
const service = {
  vendorId: "VEN-009",
  date: "2026-06-10",
  number: "RF-1",
  lines: [line(25, 13, 115)],
};
const early = { invoiceId: "BILL-032", bankAccountId: "BANK-001" };
const invoiceId = "BILL-040";

export const payables: Stories = {
  "enters an invoice once, against its own vendor's order": [
    ["create_vendor_invoice", bill, /either purchaseOrderId or budgetId/],
    ["create_vendor_invoice", { ...bill, purchaseOrderId: "PO-026" }, /is with VEN-001/],
    ["create_vendor_invoice", { ...bill, budgetId: "BUD-001" }, /not of kind "service"/],
    [
      "create_vendor_invoice",
      { ...bill, purchaseOrderId: "PO-012", number: "bw-9031" },
      /^conflict: BILL-007/,
    ],
    ["create_vendor_invoice", { ...bill, purchaseOrderId: "PO-012", date: soon }, /in the future/],
    [
      "create_vendor_invoice",
      { ...bill, purchaseOrderId: "PO-012" },
      { id: invoiceId, dueOn: "2026-07-10", balance: 1770 },
    ],
    ["approve_vendor_invoice", { invoiceId }, /your own request/],
  ],
  "charges a service to its budget, with tax rounded half up": [
    [
      "create_vendor_invoice",
      { ...service, budgetId: "BUD-007" },
      { taxAmount: 112.13, totalAmount: 1607.13 },
    ],
    [
      "create_vendor_invoice",
      { ...service, number: "RF-2", budgetId: "BUD-003" },
      { id: "BILL-041" },
    ],
    ["get_three_way_match", { invoiceId }, /no order to match/],
    CONTROLLER,
    ["approve_vendor_invoice", { invoiceId }, { status: "approved" }],
    ["get_budget", { budgetId: "BUD-007" }, { spent: 2190 }],
    ["approve_vendor_invoice", { invoiceId: "BILL-041" }, /what remains of BUD-003/],
  ],
  "approves only what passes the three-way match": [
    [
      "get_three_way_match",
      { invoiceId: "BILL-034" },
      { lines: [{ invoiceQuantity: 300, received: 300, billedElsewhere: 120 }] },
    ],
    ["approve_vendor_invoice", { invoiceId: "BILL-034" }, /but 180 are received and unbilled/],
    ["approve_vendor_invoice", { invoiceId: "BILL-031" }, /but 84 are received/],
    ["approve_vendor_invoice", { invoiceId: "BILL-033" }, /freight/],
    ["approve_vendor_invoice", { invoiceId: "BILL-029" }, { status: "approved" }],
    // 2% over 541 is 551.82.
    [
      "update_vendor_invoice",
      { invoiceId: "BILL-030", lines: [line(14, 6, 551.83)] },
      { requestedBy: AGENT },
    ],
    CONTROLLER,
    ["approve_vendor_invoice", { invoiceId: "BILL-030" }, /more than 2% above/],
    AGENT,
    [
      "update_vendor_invoice",
      { invoiceId: "BILL-030", lines: [line(14, 6, 551.82)] },
      { totalAmount: 3310.92 },
    ],
    CONTROLLER,
    ["approve_vendor_invoice", { invoiceId: "BILL-030" }, { status: "approved" }],
  ],
  "holds, releases and rejects unpaid invoices": [
    ["hold_vendor_invoice", { invoiceId: "BILL-021", holdCode: "other", reason }, /has payments/],
    [
      "hold_vendor_invoice",
      { invoiceId: "BILL-032", holdCode: "other", reason },
      { status: "on_hold" },
    ],
    ["pay_vendor_invoice", { ...early, amount: 1 }, /is on_hold/],
    ["release_vendor_invoice_hold", { invoiceId: "BILL-032" }, { status: "submitted" }],
    ["reject_vendor_invoice", { invoiceId: "BILL-026", reason }, { status: "rejected" }],
    ["list_vendor_invoices", { status: "rejected" }, { rows: [{ id: "BILL-026", balance: 0 }] }],
  ],
  "gives the discount only in time and for payment in full": [
    [
      "get_vendor_invoice",
      { invoiceId: "BILL-032" },
      { balance: 3675, discountOffered: 73.5, discountUntil: "2026-06-18" },
    ],
    [
      "pay_vendor_invoice",
      { ...early, invoiceId: "BILL-022", amount: 1, takeDiscount: true },
      /No discount/,
    ],
    ["pay_vendor_invoice", { ...early, amount: 3601.49, takeDiscount: true }, /whole \$3601.50/],
    ["pay_vendor_invoice", { ...early, amount: 3675.01 }, /^limit_exceeded/],
    [
      "pay_vendor_invoice",
      { ...early, amount: 3601.5, takeDiscount: true, bankAccountId: "BANK-003" },
      { id: "PAY-024" },
    ],
    ["pay_vendor_invoice", { ...early, amount: 0.01 }, /^limit_exceeded/],
    ["get_vendor_payment", { paymentId: "PAY-024" }, { discount: 73.5 }],
    ["list_vendor_payments", { vendorId: "VEN-001" }, ["PAY-002", "PAY-017", "PAY-024"]],
    ["list_bank_accounts", { query: "Reserve" }, { rows: [{ balance: 246_398.5 }] }],
  ],
  "pays no more than the bank account holds": [
    [
      "create_vendor_invoice",
      { ...service, budgetId: "BUD-001", lines: [line(25, 1, 89_000)] },
      { totalAmount: 95_675 },
    ],
    CONTROLLER,
    ["approve_vendor_invoice", { invoiceId }, { status: "approved" }],
    [
      "pay_vendor_invoice",
      { invoiceId, bankAccountId: "BANK-002", amount: 94_000.01 },
      /balance of BANK-002/,
    ],
  ],
  "applies a credit to its own vendor, and only once": [
    ["record_vendor_credit", { vendorId: "VEN-002", number: "AF-CN-311", amount: 5 }, /^conflict/],
    [
      "record_vendor_credit",
      { vendorId: "VEN-006", number: "C1", amount: 2000 },
      { id: "VCR-003" },
    ],
    [
      "apply_vendor_credit",
      { vendorCreditId: "VCR-003", invoiceId: "BILL-025", amount: 1 },
      /different vendors/,
    ],
    [
      "apply_vendor_credit",
      { vendorCreditId: "VCR-003", invoiceId: "BILL-021", amount: 1646.01 },
      /balance of BILL-021/,
    ],
    [
      "apply_vendor_credit",
      { vendorCreditId: "VCR-002", invoiceId: "BILL-025", amount: 200 },
      { balance: 4160.2 },
    ],
    [
      "apply_vendor_credit",
      { vendorCreditId: "VCR-002", invoiceId: "BILL-025", amount: 14.61 },
      /unapplied on VCR-002/,
    ],
    ["list_vendor_credits", { vendorId: "VEN-002" }, { rows: [{ unapplied: 14.6 }] }],
  ],
  "reports on what is approved": [
    [
      "payables_aging_report",
      { vendorId: "VEN-006" },
      { rows: [{ current: 0, days1To30: 1646, total: 1646 }] },
    ],
    [
      "vendor_spend_report",
      { limit: 1 },
      { rows: [{ vendorId: "VEN-010", invoices: 6, spend: 11_100 }] },
    ],
  ],
};
