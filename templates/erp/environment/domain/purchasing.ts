import type { Line, Quantity } from "../records/documents.js";
import type { VendorInvoice } from "../records/payables.js";
import type { PurchaseOrder, Requisition } from "../records/purchasing.js";
import type { State } from "../state.js";
import { asMine } from "./approvals.js";
import { requireNotPast } from "./dates.js";
import { lineFor, quantityIn, requireTraded } from "./lines.js";
import { all, find } from "./lookup.js";
import { percentOf, taxPercentOf, type Totalled, totalOf, valueOf, withTotals } from "./totals.js";
import { insert, update } from "./writes.js";

/** What has arrived on an order and stayed, up to a date if one is given. */
export function receivedOn(
  state: State,
  order: PurchaseOrder,
  itemId: string,
  upTo = state.now,
): number {
  const where = { purchaseOrderId: order.id };
  const byThen = ({ date }: { date: string }): boolean => date <= upTo;
  const receipts = all(state, "goodsReceipts", { ...where, status: "posted" }).filter(byThen);
  return (
    quantityIn(receipts, itemId) -
    quantityIn(all(state, "vendorReturns", where).filter(byThen), itemId)
  );
}

export function approvedInvoicesOn(state: State, order: PurchaseOrder): VendorInvoice[] {
  return all(state, "vendorInvoices", { purchaseOrderId: order.id, status: "approved" });
}

export function billedOn(state: State, order: PurchaseOrder, itemId: string): number {
  return quantityIn(approvedInvoicesOn(state, order), itemId);
}

/** The order's lines, cut down to what is still to arrive. */
export function outstandingLines(state: State, order: PurchaseOrder): Line[] {
  return order.lines.map((line) => ({
    ...line,
    quantity: Math.max(0, line.quantity - receivedOn(state, order, line.itemId)),
  }));
}

/** The most that may still be received, with the tolerance for over-delivery. */
export function receivable(state: State, order: PurchaseOrder, itemId: string): number {
  const percent = 100 + state.company.overReceiptTolerancePercent;
  return (
    Math.floor((lineFor(order, itemId).quantity * percent) / 100) - receivedOn(state, order, itemId)
  );
}

/** The vendor's lowest listed price for which this quantity qualifies. */
export function vendorPriceFor(
  state: State,
  vendorId: string,
  { itemId, quantity }: Quantity,
): number | undefined {
  const breaks = all(state, "vendorPrices", { vendorId, itemId }).filter(
    (price) => quantity >= price.minimumQuantity,
  );
  return breaks.length > 0 ? Math.min(...breaks.map((price) => price.unitPrice)) : undefined;
}

export function draftPurchaseOrder(
  state: State,
  fields: Omit<PurchaseOrder, "id" | "date" | "taxPercent" | "status">,
): PurchaseOrder {
  const vendor = find(state, "vendors", fields.vendorId, "active");
  requireTraded(state, fields.lines);
  requireNotPast(state, fields.expectedOn);
  return insert(state, "purchaseOrders", {
    ...fields,
    date: state.now,
    taxPercent: taxPercentOf(state, vendor),
    status: "draft",
  });
}

/**
 * The order stays the requester's request, so the buyer who drafts it may approve it. One that
 * costs much more than was approved is the buyer's own, or a made-up quote would approve itself.
 */
export function orderRequisition(
  state: State,
  requisition: Requisition,
  terms: Pick<PurchaseOrder, "vendorId" | "lines" | "freight" | "expectedOn">,
): PurchaseOrder {
  const { id: requisitionId, budgetId, warehouseId } = requisition;
  const most = percentOf(
    valueOf(requisition.lines),
    100 + state.company.requisitionTolerancePercent,
  );
  const { requestedBy } = totalOf(terms) > most ? asMine(state) : requisition;
  update(state, requisition, { status: "ordered" });
  return draftPurchaseOrder(state, { ...terms, requisitionId, requestedBy, budgetId, warehouseId });
}

/** The need outlives an order that falls through. */
export function reopenRequisition(state: State, { requisitionId }: PurchaseOrder): void {
  if (requisitionId)
    update(state, find(state, "requisitions", requisitionId), { status: "approved" });
}

export type PurchaseOrderView = {
  lines: (Line & { received: number; billed: number })[];
} & Totalled<PurchaseOrder>;

export function showPurchaseOrder(state: State, order: PurchaseOrder): PurchaseOrderView {
  return withTotals(order, ({ itemId }) => ({
    received: receivedOn(state, order, itemId),
    billed: billedOn(state, order, itemId),
  }));
}
