import { array, object, toolError } from "@burn0/silo";
import { lineFor, requireKind } from "../../domain/lines.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { correctStock, onHand } from "../../domain/stock.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listStockCounts = listTool({
  name: "list_stock_counts",
  description: "List physical counts of stock.",
  rows: (state) => all(state, "stockCounts"),
  filters: { warehouseId: idOf("warehouses"), status: field.status("open", "posted", "cancelled") },
  dated: true,
});

export const getStockCount = getTool({
  name: "get_stock_count",
  description: "Show one stock count.",
  table: "stockCounts",
  key: "stockCountId",
});

export const startStockCount = writeTool({
  name: "start_stock_count",
  description: "Open a count of some items. A warehouse has one open count at a time.",
  inputSchema: object({
    warehouseId: idOf("warehouses"),
    itemIds: array(idOf("items"), "The items to count", { minItems: 1 }),
  }),
  run(state, { warehouseId, itemIds }) {
    requireUnique(all(state, "stockCounts", { status: "open" }), "warehouseId", warehouseId);
    const lines = itemIds.map((itemId) => ({
      itemId,
      expected: onHand(state, itemId, warehouseId),
    }));
    requireKind(state, lines, "goods");
    return insert(state, "stockCounts", { warehouseId, date: state.now, lines, status: "open" });
  },
});

export const recordCountedQuantity = writeTool({
  name: "record_counted_quantity",
  description: "Enter or replace what was found of one item on an open count.",
  inputSchema: object({
    stockCountId: idOf("stockCounts"),
    itemId: idOf("items"),
    counted: field.whole("How many were found, in the item's own unit"),
  }),
  run(state, { stockCountId, itemId, counted }) {
    const count = find(state, "stockCounts", stockCountId, "open");
    lineFor(count, itemId);
    const entry = { itemId, expected: onHand(state, itemId, count.warehouseId), counted };
    return update(state, count, {
      lines: count.lines.map((line) => (line.itemId === itemId ? entry : line)),
    });
  },
});

export const postStockCount = writeTool({
  name: "post_stock_count",
  description:
    "Correct stock by each line's difference. Every line must be counted, and no difference may exceed your approval limit at cost.",
  inputSchema: object({ stockCountId: idOf("stockCounts") }),
  run(state, { stockCountId }) {
    const count = find(state, "stockCounts", stockCountId, "open");
    for (const { itemId, expected, counted } of count.lines) {
      if (counted === undefined)
        throw toolError("invalid_state", `${itemId} has not been counted.`);
      correctStock(state, itemId, counted - expected, {
        warehouseId: count.warehouseId,
        type: "count",
        sourceId: count.id,
      });
    }
    return update(state, count, { status: "posted" });
  },
});

export const cancelStockCount = writeTool({
  name: "cancel_stock_count",
  description: "Abandon an open count. Stock does not change.",
  inputSchema: object({ stockCountId: idOf("stockCounts") }),
  run: (state, { stockCountId }) =>
    update(state, find(state, "stockCounts", stockCountId, "open"), { status: "cancelled" }),
});
