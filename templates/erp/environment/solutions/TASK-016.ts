import { quantityIn } from "../domain/lines.js";
import type { PurchaseOrderView } from "../domain/purchasing.js";
import type { Budget } from "../records/budgets.js";
import type { Quantity } from "../records/documents.js";
import type { Item, ReorderRule, StockLevel, Transfer, Warehouse } from "../records/inventory.js";
import type { Requisition } from "../records/purchasing.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const { id: warehouseId } = await one<Warehouse>("list_warehouses", { query: "Reno" });
  const { id: budgetId } = await one<Budget>("list_budgets", { query: "Reno" });
  const levels = await list<StockLevel & { available: number }>("list_stock_levels", {
    warehouseId,
  });
  const orders = await list<PurchaseOrderView>("list_purchase_orders", {
    warehouseId,
    status: "approved",
  });
  const transfers = await list<Transfer>("list_transfers", {
    toWarehouseId: warehouseId,
    status: "in_transit",
  });
  const onOrder = orders.map((order) => ({
    lines: order.lines.map(({ itemId, quantity, received }) => ({
      itemId,
      quantity: Math.max(0, quantity - received),
    })),
  }));

  const lines: Quantity[] = [];
  for (const { itemId, reorderPoint, orderUpTo } of await list<ReorderRule>("list_reorder_rules", {
    warehouseId,
  })) {
    const free = levels.find((level) => level.itemId === itemId)?.available ?? 0;
    const position = free + quantityIn([...onOrder, ...transfers], itemId);
    if (position > reorderPoint || position >= orderUpTo) continue;
    const { status, packSize } = await call<Item>("get_item", { itemId });
    if (status === "active")
      lines.push({ itemId, quantity: Math.ceil((orderUpTo - position) / packSize) * packSize });
  }
  const { id } = await call<Requisition>("create_requisition", {
    budgetId,
    warehouseId,
    neededBy: "2026-06-30",
    justification: "At or below the reorder point",
    lines,
  });
  await call("submit_requisition", { requisitionId: id });
  return `Submitted ${id}.\nAnswer: done`;
});
