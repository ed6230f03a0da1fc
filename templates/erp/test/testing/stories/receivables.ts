import { AGENT, reason, type Stories } from "../play.js";

const deposit = { customerId: "CUS-009", bankAccountId: "BANK-003", amount: 300 };
const invoiceId = "INV-022";
const paymentId = "RCT-013";

export const receivables: Stories = {
  "applies cash within the payment, the invoice and the customer": [
    // 90 × 7.15 is 643.50, and 7.5% of that is 48.2625.
    [
      "get_customer_invoice",
      { invoiceId },
      { totalAmount: 691.76, daysOverdue: 4, customerReference: "7758" },
    ],
    ["get_customer_statement", { customerId: "CUS-009" }, { netBalance: 191.76 }],
    [
      "apply_customer_payment",
      { paymentId, invoiceId: "INV-019", amount: 1 },
      /different customers/,
    ],
    ["apply_customer_payment", { paymentId, invoiceId, amount: 500.01 }, /unapplied on RCT-013/],
    ["apply_customer_payment", { paymentId, invoiceId, amount: 500 }, { balance: 191.76 }],
    ["record_customer_payment", { ...deposit, reference: "Check 24443" }, /^conflict: RCT-013/],
    ["record_customer_payment", { ...deposit, reference: "9" }, { id: "RCT-015" }],
    ["list_bank_accounts", { query: "Reserve" }, { rows: [{ balance: 250_300 }] }],
    [
      "apply_customer_payment",
      { paymentId: "RCT-015", invoiceId, amount: 191.77 },
      /balance of INV-022/,
    ],
    ["void_customer_invoice", { invoiceId, reason }, /has a payment/],
    ["unapply_customer_payment", { paymentId, invoiceId }, { unapplied: 500 }],
    ["unapply_customer_payment", { paymentId, invoiceId }, /not applied/],
  ],
  "reopens the invoices of a payment that bounces": [
    ["reverse_customer_payment", { paymentId: "RCT-009", reason }, /reconciled/],
    ["reverse_customer_payment", { paymentId: "RCT-012", reason }, { status: "reversed" }],
    ["get_customer_payment", { paymentId: "RCT-012" }, { unapplied: 0, applications: [] }],
    ["get_customer_invoice", { invoiceId: "INV-025" }, { balance: 1061.44 }],
    ["list_customer_payments", { status: "reversed" }, ["RCT-011", "RCT-012"]],
  ],
  "writes off only an undisputed balance, within the limit": [
    ["dispute_customer_invoice", { invoiceId: "INV-001", reason }, /settled/],
    ["dispute_customer_invoice", { invoiceId, reason }, { status: "disputed" }],
    ["list_customer_invoices", { status: "disputed" }, ["INV-014", invoiceId]],
    ["write_off_invoice", { invoiceId, reason }, /is disputed/],
    ["resolve_invoice_dispute", { invoiceId }, { status: "posted" }],
    "USR-009",
    ["write_off_invoice", { invoiceId, reason }, /your approval limit/],
    AGENT,
    [
      "write_off_invoice",
      { invoiceId, reason },
      { writtenOff: 691.76, balance: 0, daysOverdue: 0 },
    ],
  ],
  "gives allowances within the limit": [
    [
      "create_credit_memo",
      { customerId: "CUS-009", amount: 25_001, reason },
      /your approval limit/,
    ],
    ["create_credit_memo", { customerId: "CUS-009", amount: 100, reason }, { id: "CM-003" }],
    ["apply_credit_memo", { creditMemoId: "CM-003", invoiceId, amount: 91.76 }, { balance: 600 }],
    ["list_credit_memos", { customerId: "CUS-009" }, { rows: [{ unapplied: 8.24 }] }],
  ],
  "ages what is owed, and leaves void invoices out of sales": [
    // INV-023 is due today and INV-027 later; INV-009 is 65 days late and INV-011 38.
    [
      "receivables_aging_report",
      { customerId: "CUS-007" },
      {
        rows: [
          {
            current: 2230.36,
            days1To30: 5209.41,
            days31To60: 3072.99,
            days61To90: 3025.02,
            over90: 0,
          },
        ],
      },
    ],
    // 42 at 47.25 and 55 at 43.90, which cost 28.60 each.
    [
      "sales_by_item_report",
      { itemId: "ITM-006" },
      { rows: [{ units: 97, revenue: 4399, margin: 1624.8 }] },
    ],
  ],
};
