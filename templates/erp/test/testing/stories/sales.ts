import { line, reason, soon, type Stories } from "../play.js";

const profile = {
  email: "ap@tern.example",
  termsDays: 30,
  taxCodeId: "TAX-001",
  homeWarehouseId: "WH-001",
};
const customerId = "CUS-001";
const salesOrderId = "SO-035";

export const sales: Stories = {
  "confirms an order up to the credit limit and not a cent beyond": [
    ["create_customer", { ...profile, name: "Dunmore Steel" }, /^conflict/],
    ["create_customer", { ...profile, name: "Tern" }, { id: "CUS-010", creditLimit: 0 }],
    ["update_customer", { customerId: "CUS-010", taxCodeId: "TAX-004" }, { taxCodeId: "TAX-004" }],
    [
      "create_sales_order",
      { customerId: "CUS-010", customerReference: "1", lines: [line(12, 2)] },
      { totalAmount: 1401.7 },
    ],
    ["set_credit_limit", { customerId: "CUS-010", creditLimit: 25_000.01 }, /your approval limit/],
    ["set_credit_limit", { customerId: "CUS-010", creditLimit: 1401.69 }, { creditLimit: 1401.69 }],
    ["confirm_sales_order", { salesOrderId }, /^limit_exceeded: .* credit left to Tern/],
    ["set_credit_limit", { customerId: "CUS-010", creditLimit: 1401.7 }, { creditLimit: 1401.7 }],
    ["confirm_sales_order", { salesOrderId }, { status: "confirmed" }],
    ["get_customer", { customerId: "CUS-010" }, { exposure: 1401.7 }],
  ],
  "counts open invoices and uninvoiced shipments as exposure": [
    // 161.44 is left on INV-025, and SHP-027 is 510 plus 7%.
    ["get_customer", { customerId: "CUS-008" }, { exposure: 707.14 }],
  ],
  "neither confirms nor ships for a customer on hold": [
    ["list_customers", { status: "on_hold" }, ["CUS-004"]],
    ["confirm_sales_order", { salesOrderId: "SO-030" }, /CUS-004 is on_hold/],
    ["release_credit_hold", { customerId: "CUS-004" }, { status: "active" }],
    ["confirm_sales_order", { salesOrderId: "SO-030" }, { status: "confirmed" }],
    ["place_credit_hold", { customerId: "CUS-006", reason }, { status: "on_hold" }],
    ["ship_sales_order", { salesOrderId: "SO-028", warehouseId: "WH-003" }, /CUS-006 is on_hold/],
  ],
  "prices by a contract until it expires": [
    ["list_customer_prices", { customerId }, ["CPR-001", "CPR-002"]],
    [
      "create_sales_quote",
      { customerId, lines: [line(3, 1), line(12, 1)], validUntil: soon },
      { lines: [{ unitPrice: 33.2 }, { unitPrice: 655 }] },
    ],
    [
      "set_customer_price",
      { customerId, itemId: "ITM-012", unitPrice: 411.99, validUntil: soon },
      /costs us \$412.00/,
    ],
    [
      "set_customer_price",
      { customerId, itemId: "ITM-012", unitPrice: 600, validUntil: "2026-06-15" },
      { id: "CPR-002" },
    ],
    ["remove_customer_price", { customerPriceId: "CPR-001" }, { deleted: "CPR-001" }],
    [
      "create_sales_order",
      { customerId, customerReference: "1", lines: [line(3, 1), line(12, 1)] },
      { subtotal: 636.9 },
    ],
    [
      "accept_sales_quote",
      { salesQuoteId: "SQ-004", customerReference: "2" },
      { id: "SO-036", subtotal: 688.2 },
    ],
    ["get_sales_quote", { salesQuoteId: "SQ-004" }, { status: "accepted", salesOrderId: "SO-036" }],
  ],
  "lets a quote lapse or be declined": [
    ["accept_sales_quote", { salesQuoteId: "SQ-001", customerReference: "1" }, /expired/],
    ["decline_sales_quote", { salesQuoteId: "SQ-002", reason }, { status: "declined" }],
    ["list_sales_quotes", { status: "open" }, ["SQ-001", "SQ-003"]],
  ],
  "changes lines only on a draft, and takes a customer's reference once": [
    ["list_sales_orders", { customerId: "CUS-003", status: "draft" }, ["SO-032", "SO-033"]],
    ["set_sales_order_line", { salesOrderId: "SO-033", ...line(22, 1) }, { subtotal: 1144 }],
    ["set_sales_order_line", { salesOrderId: "SO-033", ...line(22, 2) }, { subtotal: 1580 }],
    ["remove_sales_order_line", { salesOrderId: "SO-033", itemId: "ITM-004" }, { subtotal: 872 }],
    ["set_sales_order_line", { salesOrderId: "SO-034", ...line(22, 1) }, /must be draft/],
    [
      "update_sales_order",
      { salesOrderId: "SO-033", customerReference: "CA-4410" },
      /^conflict: SO-032/,
    ],
    ["update_sales_order", { salesOrderId: "SO-033", requiredBy: soon }, { requiredBy: soon }],
  ],
  "keeps reservations through a hold, and frees them when an order ends": [
    ["hold_sales_order", { salesOrderId: "SO-028", reason }, { status: "on_hold" }],
    ["ship_sales_order", { salesOrderId: "SO-028", warehouseId: "WH-003" }, /SO-028 is on_hold/],
    ["get_sales_order", { salesOrderId: "SO-028" }, { lines: [{ reserved: 35, shipped: 0 }] }],
    ["release_sales_order", { salesOrderId: "SO-028" }, { status: "confirmed" }],
    ["cancel_sales_order", { salesOrderId: "SO-028", reason }, { status: "cancelled" }],
    ["close_sales_order", { salesOrderId: "SO-027", reason }, { status: "closed" }],
    ["list_reservations", {}, ["RES-045"]],
  ],
};
