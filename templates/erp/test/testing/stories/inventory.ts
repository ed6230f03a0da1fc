import { line, reason, stockIs, type Stories } from "../play.js";

const item = {
  kind: "goods",
  category: "Valves",
  unit: "each",
  packSize: 1,
  standardCost: 5,
  listPrice: 9,
};
const couplers = { itemId: "ITM-008", warehouseId: "WH-002" };
const route = { fromWarehouseId: "WH-002", toWarehouseId: "WH-003" };
const stockCountId = "CNT-004";

export const inventory: Stories = {
  "keeps the catalogue": [
    ["create_item", { ...item, name: "v-belt b62" }, /^conflict: ITM-005/],
    ["create_item", { ...item, name: "Check valve" }, { id: "ITM-028", status: "active" }],
    ["update_item", { itemId: "ITM-028", listPrice: 11 }, { listPrice: 11 }],
    ["discontinue_item", { itemId: "ITM-028" }, { status: "discontinued" }],
    ["list_items", { category: "Valves", status: "active" }, ["ITM-009", "ITM-010"]],
    ["get_item", { itemId: "ITM-016" }, { packSize: 100 }],
  ],
  "keeps warehouses and their reorder rules": [
    ["create_warehouse", { name: "Tulsa", sellable: true, shippingRank: 5 }, { id: "WH-005" }],
    ["update_warehouse", { warehouseId: "WH-002", sellable: false }, /holds reservations/],
    ["update_warehouse", { warehouseId: "WH-005", sellable: false }, { sellable: false }],
    ["list_warehouses", { sellable: false }, ["WH-004", "WH-005"]],
    ["set_reorder_rule", { ...couplers, reorderPoint: 9, orderUpTo: 9 }, /must be above/],
    ["set_reorder_rule", { ...couplers, reorderPoint: 9, orderUpTo: 10 }, { id: "ROP-004" }],
    ["list_reorder_rules", couplers, { rows: [{ reorderPoint: 9 }] }],
  ],
  "adjusts no stock that is reserved, and none beyond the limit": [
    ["adjust_stock", { ...couplers, change: -48, reason }, /the 47 on hand and unreserved/],
    ["adjust_stock", { ...couplers, change: 2233, reason }, /your approval limit/],
    ["adjust_stock", { ...couplers, change: 0, reason }, /must not be 0/],
    ["adjust_stock", { ...couplers, change: -47, reason }, { onHand: 48 }],
    [
      "list_stock_movements",
      couplers,
      { rows: [{ quantity: 95 }, { quantity: -47, type: "adjustment" }] },
    ],
    // 45 × 4.85 + 18 × 46.50 + 4 × 21.40
    ["inventory_valuation_report", { warehouseId: "WH-004" }, { rows: [{ value: 1140.85 }] }],
  ],
  "has goods in transit in neither warehouse": [
    ["create_transfer", { ...route, toWarehouseId: "WH-002", lines: [line(8, 1)] }, /must differ/],
    ["create_transfer", { ...route, lines: [line(8, 40)] }, { id: "TRF-004" }],
    ["ship_transfer", { transferId: "TRF-004" }, { status: "in_transit" }],
    [
      "list_stock_levels",
      { itemId: "ITM-008", offset: 1 },
      { rows: [{ onHand: 55 }, { onHand: 70 }] },
    ],
    ["cancel_transfer", { transferId: "TRF-004" }, /must be draft/],
    ["receive_transfer", { transferId: "TRF-004" }, { status: "received" }],
    stockIs("ITM-008", "WH-003", { onHand: 110 }),
    ["cancel_transfer", { transferId: "TRF-003" }, { status: "cancelled" }],
    ["get_transfer", { transferId: "TRF-002" }, { lines: [line(11, 60)] }],
    ["list_transfers", { status: "received" }, ["TRF-001", "TRF-004"]],
  ],
  "posts a count's difference without undoing later movements": [
    ["start_stock_count", { warehouseId: "WH-002", itemIds: ["ITM-008"] }, /^conflict: CNT-002/],
    ["cancel_stock_count", { stockCountId: "CNT-002" }, { status: "cancelled" }],
    ["start_stock_count", { warehouseId: "WH-002", itemIds: ["ITM-008"] }, { id: stockCountId }],
    ["post_stock_count", { stockCountId }, /has not been counted/],
    ["record_counted_quantity", { stockCountId, itemId: "ITM-001", counted: 1 }, /no line/],
    [
      "record_counted_quantity",
      { stockCountId, itemId: "ITM-008", counted: 90 },
      { lines: [{ expected: 95, counted: 90 }] },
    ],
    ["ship_sales_order", { salesOrderId: "SO-031", warehouseId: "WH-002" }, { status: "shipped" }],
    ["post_stock_count", { stockCountId }, { status: "posted" }],
    stockIs("ITM-008", "WH-002", { onHand: 42 }),
    [
      "get_stock_count",
      { stockCountId: "CNT-001" },
      { lines: [{ counted: 333 }, { counted: 120 }] },
    ],
    ["list_stock_counts", { status: "open" }, ["CNT-003"]],
  ],
};
