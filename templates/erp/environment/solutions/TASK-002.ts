import { idsOf } from "../domain/choosing.js";
import type { Item, StockLevel, Warehouse } from "../records/inventory.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ list, one }) => {
  const item = await one<Item>("list_items", { query: "6205-2RS" });
  const sellable = idsOf(await list<Warehouse>("list_warehouses", { sellable: true }));
  const levels = await list<StockLevel & { available: number }>("list_stock_levels", {
    itemId: item.id,
  });
  const free = levels.filter(({ warehouseId }) => sellable.includes(warehouseId));
  return `Answer: ${free.reduce((sum, level) => sum + level.available, 0)}`;
});
