import type { Item, Warehouse } from "../records/inventory.js";
import type { PurchaseOrder, Vendor } from "../records/purchasing.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, one }) => {
  const vendor = await one<Vendor>("list_vendors", { query: "Corvane", status: "active" });
  const warehouse = await one<Warehouse>("list_warehouses", { query: "Dayton" });
  const bearing = await one<Item>("list_items", { query: "6205-2RS" });
  const block = await one<Item>("list_items", { query: "UCP208" });
  const order = await one<PurchaseOrder>("list_purchase_orders", {
    vendorId: vendor.id,
    warehouseId: warehouse.id,
    status: "approved",
  });
  await call("receive_goods", {
    purchaseOrderId: order.id,
    packingSlip: "88412",
    lines: [
      { itemId: bearing.id, quantity: 120 },
      { itemId: block.id, quantity: 40 - 4 },
    ],
  });
  return `Received the delivery on ${order.id}, without the crushed pillow blocks.\nAnswer: done`;
});
