import { mayDecide } from "../domain/approvals.js";
import { idsOf } from "../domain/choosing.js";
import { daysBetween } from "../domain/dates.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import type { Company, User } from "../records/company.js";
import type { Warehouse } from "../records/inventory.js";
import type { CreditMemo } from "../records/receivables.js";
import type { CustomerReturn, Shipment } from "../records/sales.js";
import { solution } from "../toolkit/solution.js";

export default solution(async ({ call, list, one }) => {
  const me = await call<User>("get_current_user");
  const { returnWindowDays } = await call<Company>("get_company_settings");
  const quarantine = await one<Warehouse>("list_warehouses", { sellable: false });
  const queue = await list<CustomerReturn & { value: number }>("list_customer_returns", {
    status: "submitted",
  });
  const mine = queue.filter((row) => mayDecide(me, row, row.value));

  for (const { id: returnId, invoiceId, cause, date } of mine) {
    const { shipmentId, balance } = await call<CustomerInvoiceView>("get_customer_invoice", {
      invoiceId,
    });
    const { warehouseId, deliveredOn = date } = await call<Shipment>("get_shipment", {
      shipmentId,
    });
    const defective = cause === "defective";
    if (!defective && daysBetween(deliveredOn, date) > returnWindowDays) {
      await call("reject_customer_return", { returnId, reason: "Outside the return window" });
      continue;
    }
    await call("approve_customer_return", { returnId });
    await call("receive_customer_return", {
      returnId,
      warehouseId: defective ? quarantine.id : warehouseId,
    });
    const memo = await call<CreditMemo>("credit_customer_return", {
      returnId,
      chargeRestockingFee: !defective,
    });
    const amount = Math.min(memo.amount, balance);
    if (amount > 0) await call("apply_credit_memo", { creditMemoId: memo.id, invoiceId, amount });
  }
  return `Dealt with ${idsOf(mine).join(", ")}.\nAnswer: done`;
});
