import { idsOf } from "../domain/choosing.js";
import { daysBetween } from "../domain/dates.js";
import type { Totalled } from "../domain/totals.js";
import type { Item } from "../records/inventory.js";
import type {
  PurchaseOrder,
  Requisition,
  Rfq,
  Vendor,
  VendorQuote,
} from "../records/purchasing.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const { today } = await call<{ today: string }>("get_company_settings");
  const motor = await one<Item>("list_items", { query: "Motor 10 HP" });
  const requisition = await one<Requisition>("list_requisitions", {
    query: motor.id,
    status: "approved",
  });
  const rfq = await one<Rfq>("list_rfqs", { requisitionId: requisition.id, status: "open" });
  const active = idsOf(await list<Vendor>("list_vendors", { status: "active" }));
  const quotes = await list<Totalled<VendorQuote>>("list_vendor_quotes", {
    rfqId: rfq.id,
    status: "received",
  });
  const [best] = quotes
    .filter(({ vendorId, validUntil }) => active.includes(vendorId) && validUntil >= today)
    .filter(({ leadDays }) => leadDays <= daysBetween(today, requisition.neededBy))
    .sort((a, b) => a.totalAmount - b.totalAmount);

  const order = await call<PurchaseOrder>("award_vendor_quote", { vendorQuoteId: best?.id });
  await call("submit_purchase_order", { purchaseOrderId: order.id });
  await call("approve_purchase_order", { purchaseOrderId: order.id });
  return `Placed ${order.id} with ${order.vendorId}.\nAnswer: done`;
});
