import type { Item, StockCount, Warehouse } from "../records/inventory.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, one }) => {
  const warehouse = await one<Warehouse>("list_warehouses", { query: "Savannah" });
  const { id: stockCountId } = await one<StockCount>("list_stock_counts", {
    warehouseId: warehouse.id,
    status: "open",
  });
  const found = [
    ["hex bolt", 37, 60],
    ["nitrile gloves", 0, 212],
    ["safety glasses", 15, 0],
    ["cutting wheel", 19, 0],
  ] as const;

  for (const [query, packs, loose] of found) {
    const { id: itemId, packSize } = await one<Item>("list_items", { query });
    await call("record_counted_quantity", {
      stockCountId,
      itemId,
      counted: packs * packSize + loose,
    });
  }
  await call("post_stock_count", { stockCountId });
  return `Posted ${stockCountId}.\nAnswer: done`;
});
