import { choice, integer, object, sumMoney, toolError } from "@burn0/silo";
import { requireKind } from "../../domain/lines.js";
import { all, find } from "../../domain/lookup.js";
import { available, correctStock, onHand, reserved } from "../../domain/stock.js";
import { MOVEMENT_TYPES } from "../../records/inventory.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listStockLevels = listTool({
  name: "list_stock_levels",
  description:
    "List what is on hand, reserved and available, by item and warehouse. Goods on order or in transit are not included.",
  rows: (state) =>
    Object.values(state.stock).map(({ itemId, warehouseId, onHand: held }) => ({
      itemId,
      name: find(state, "items", itemId).name,
      warehouseId,
      onHand: held,
      reserved: reserved(state, itemId, warehouseId),
      available: available(state, itemId, warehouseId),
    })),
  filters: { itemId: idOf("items"), warehouseId: idOf("warehouses") },
});

export const listStockMovements = listTool({
  name: "list_stock_movements",
  description: "List every change to stock, oldest first. Stock that left is negative.",
  rows: (state) => all(state, "movements"),
  filters: {
    itemId: idOf("items"),
    warehouseId: idOf("warehouses"),
    type: choice(MOVEMENT_TYPES, "What moved it"),
    sourceId: field.recordId,
  },
  dated: true,
});

export const adjustStock = writeTool({
  name: "adjust_stock",
  description:
    "Write stock up or down outside a count, such as for breakage, within your approval limit at cost.",
  inputSchema: object({
    itemId: idOf("items"),
    warehouseId: idOf("warehouses"),
    change: integer("Units to add, or to take away if negative", {
      minimum: -1_000_000,
      maximum: 1_000_000,
    }),
    reason: field.reason,
  }),
  run(state, { itemId, warehouseId, change, reason }) {
    if (change === 0) throw toolError("invalid_input", "change must not be 0.");
    requireKind(state, [{ itemId }], "goods");
    find(state, "warehouses", warehouseId);
    correctStock(state, itemId, change, { warehouseId, type: "adjustment", reason });
    return { itemId, warehouseId, onHand: onHand(state, itemId, warehouseId) };
  },
});

export const inventoryValuationReport = listTool({
  name: "inventory_valuation_report",
  description: "The value of each warehouse's stock on hand, at standard cost.",
  rows: (state) =>
    all(state, "warehouses").map(({ id, name }) => {
      const values = all(state, "items").map(
        (item) => onHand(state, item.id, id) * item.standardCost,
      );
      return { warehouseId: id, name, value: sumMoney(values) };
    }),
  filters: { warehouseId: idOf("warehouses") },
});
