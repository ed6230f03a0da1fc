import { quantityIn } from "../domain/lines.js";
import { usd, valueOf } from "../domain/totals.js";
import type { Quantity } from "../records/documents.js";
import type { PurchaseOrder } from "../records/purchasing.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ list }) => {
  type OnOrder = { purchaseOrderId?: string; lines: Quantity[] };
  const to = "2026-05-31";
  const receipts = await list<OnOrder>("list_goods_receipts", { to, status: "posted" });
  const returns = await list<OnOrder>("list_vendor_returns", { to });
  const invoices = await list<OnOrder>("list_vendor_invoices", { to, status: "approved" });
  const orders = await list<PurchaseOrder>("list_purchase_orders");

  const uninvoiced = orders.flatMap(({ id, lines }) =>
    lines.map((line) => {
      const units = (rows: OnOrder[]): number =>
        quantityIn(
          rows.filter((row) => row.purchaseOrderId === id),
          line.itemId,
        );
      return { ...line, quantity: Math.max(0, units(receipts) - units(returns) - units(invoices)) };
    }),
  );
  return `Answer: ${usd(valueOf(uninvoiced))}`;
});
