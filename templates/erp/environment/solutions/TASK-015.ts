import { idsOf } from "../domain/choosing.js";
import { quantityIn } from "../domain/lines.js";
import type { StockLevel, Warehouse } from "../records/inventory.js";
import type { Customer, SalesOrder, Shipment } from "../records/sales.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const order = await one<SalesOrder>("list_sales_orders", { query: "CA-4410" });
  const { homeWarehouseId } = await call<Customer>("get_customer", {
    customerId: order.customerId,
  });
  const sellable = await list<Warehouse>("list_warehouses", { sellable: true });
  const ranked = idsOf(sellable.sort((a, b) => a.shippingRank - b.shippingRank));
  const salesOrderId = order.id;
  await call("confirm_sales_order", { salesOrderId });

  const shipments: Shipment[] = [];
  for (const warehouseId of new Set([homeWarehouseId, ...ranked])) {
    const levels = await list<StockLevel & { available: number }>("list_stock_levels", {
      warehouseId,
    });
    const lines = order.lines.flatMap(({ itemId, quantity: ordered }) => {
      const free = levels.find((level) => level.itemId === itemId)?.available ?? 0;
      const quantity = Math.min(free, ordered - quantityIn(shipments, itemId));
      return quantity > 0 ? [{ itemId, quantity }] : [];
    });
    if (lines.length === 0) continue;
    await call("reserve_stock", { salesOrderId, warehouseId, lines });
    const shipment = await call<Shipment>("ship_sales_order", { salesOrderId, warehouseId });
    await call("invoice_shipment", { shipmentId: shipment.id });
    shipments.push(shipment);
  }
  return `Shipped and invoiced ${idsOf(shipments).join(", ")}. ${salesOrderId} stays open for the rest.\nAnswer: done`;
});
