import { line, reason, soon, stockIs, type Stories } from "../play.js";

const salesOrderId = "SO-032";
const from = (warehouseId: string, ...lines: object[]) => ({ salesOrderId, warehouseId, lines });
const shipmentId = "SHP-028";

export const fulfilment: Stories = {
  "reserves only what is available, sellable and still needed": [
    ["reserve_stock", from("WH-001", line(22, 1)), /must be confirmed/],
    ["confirm_sales_order", { salesOrderId }, { status: "confirmed" }],
    ["reserve_stock", from("WH-001", line(22, 7)), /the 6 available/],
    ["reserve_stock", from("WH-004", line(9, 1)), /cannot be sold/],
    ["reserve_stock", from("WH-002", line(5, 50)), [{ id: "RES-046", quantity: 50 }]],
    ["reserve_stock", from("WH-002", line(5, 31)), /the 30 that SO-032 still needs/],
    ["reserve_stock", from("WH-002", line(5, 30)), [{ id: "RES-046", quantity: 80 }]],
    stockIs("ITM-005", "WH-002", { onHand: 210, available: 130 }),
    ["release_reservation", { reservationId: "RES-046" }, { deleted: "RES-046" }],
    ["ship_sales_order", { salesOrderId, warehouseId: "WH-002" }, /Reserve stock first/],
  ],
  "ships what is reserved, and can undo it until it is invoiced": [
    [
      "ship_sales_order",
      { salesOrderId: "SO-028", warehouseId: "WH-003" },
      { id: shipmentId, lines: [line(1, 35)] },
    ],
    stockIs("ITM-001", "WH-003", { onHand: 150, reserved: 0 }),
    ["cancel_sales_order", { salesOrderId: "SO-028", reason }, /Close it instead/],
    ["list_shipments", { invoiced: false }, ["SHP-027", shipmentId]],
    [
      "invoice_shipment",
      { shipmentId },
      { id: "INV-028", totalAmount: 314.58, dueOn: "2026-07-15" },
    ],
    ["invoice_shipment", { shipmentId }, /^conflict: INV-028/],
    ["void_shipment", { shipmentId, reason }, /Void INV-028 first/],
    ["void_customer_invoice", { invoiceId: "INV-028", reason }, { status: "void" }],
    ["void_shipment", { shipmentId, reason }, { status: "void" }],
    stockIs("ITM-001", "WH-003", { onHand: 185, reserved: 0 }),
  ],
  "records a delivery between shipping and today": [
    [
      "set_shipment_tracking",
      { shipmentId: "SHP-027", trackingNumber: "Z1" },
      { trackingNumber: "Z1" },
    ],
    [
      "confirm_delivery",
      { shipmentId: "SHP-027", deliveredOn: "2026-06-11" },
      /did not leave until/,
    ],
    ["confirm_delivery", { shipmentId: "SHP-027", deliveredOn: soon }, /in the future/],
    [
      "confirm_delivery",
      { shipmentId: "SHP-027", deliveredOn: "2026-06-15" },
      { status: "delivered" },
    ],
    ["get_shipment", { shipmentId: "SHP-027" }, { deliveredOn: "2026-06-15" }],
  ],
  "takes back no more than was invoiced": [
    [
      "create_customer_return",
      { invoiceId: "INV-017", lines: [line(10, 31)], cause: "defective" },
      /the 30 invoiced/,
    ],
    ["reject_customer_return", { returnId: "RMA-004", reason }, { status: "rejected" }],
    [
      "create_customer_return",
      { invoiceId: "INV-017", lines: [line(10, 48)], cause: "defective" },
      { id: "RMA-006" },
    ],
    ["approve_customer_return", { returnId: "RMA-006" }, /your own request/],
    ["list_customer_returns", { invoiceId: "INV-017" }, ["RMA-004", "RMA-006"]],
    ["void_customer_invoice", { invoiceId: "INV-017", reason }, /return against it/],
  ],
  "credits a return once it is back, less the fee": [
    ["get_customer_return", { returnId: "RMA-003" }, { value: 1401.7 }],
    ["approve_customer_return", { returnId: "RMA-003" }, { status: "approved" }],
    [
      "credit_customer_return",
      { returnId: "RMA-003", chargeRestockingFee: true },
      /must be received/,
    ],
    [
      "receive_customer_return",
      { returnId: "RMA-003", warehouseId: "WH-004" },
      { status: "received" },
    ],
    stockIs("ITM-012", "WH-004", { onHand: 2 }),
    // 1310 less 15% is 1113.50, and 7% of that is 77.945.
    [
      "credit_customer_return",
      { returnId: "RMA-003", chargeRestockingFee: true },
      { amount: 1191.45, customerId: "CUS-006" },
    ],
    ["credit_customer_return", { returnId: "RMA-003", chargeRestockingFee: true }, /is credited/],
  ],
};
