import { only } from "../domain/choosing.js";
import type { PurchaseOrderView } from "../domain/purchasing.js";
import type { Item } from "../records/inventory.js";
import type { Vendor } from "../records/purchasing.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const vendor = await one<Vendor>("list_vendors", { query: "Brightwater" });
  const anchor = await one<Item>("list_items", { query: "wedge anchor" });
  const orders = await list<PurchaseOrderView>("list_purchase_orders", {
    vendorId: vendor.id,
    status: "approved",
  });
  const started = orders.filter(({ lines }) =>
    lines.some((line) => line.itemId === anchor.id && line.received > 0),
  );
  const { id } = only(started, "the order");
  await call("close_purchase_order", {
    purchaseOrderId: id,
    reason: "The vendor will not deliver the rest",
  });
  return `Closed ${id}, which frees its budget.\nAnswer: done`;
});
