import type { Line, Quantity } from "../records/documents.js";
import type { SalesOrder, Shipment } from "../records/sales.js";
import type { State } from "../state.js";
import { requireNotPast } from "./dates.js";
import { quantityIn, requireTraded, unitsOf } from "./lines.js";
import { all, find, requireUnique } from "./lookup.js";
import { taxPercentOf, type Totalled, withTotals } from "./totals.js";
import { insert, remove, update } from "./writes.js";

export type SalesOrderView = {
  lines: (Line & { reserved: number; shipped: number })[];
} & Totalled<SalesOrder>;

/** A contract price that is still valid, or else the list price. */
export function priceForCustomer(state: State, customerId: string, lines: Quantity[]): Line[] {
  requireTraded(state, lines);
  return lines.map(({ itemId, quantity }) => {
    const contract = all(state, "customerPrices", { customerId, itemId }).find(
      ({ validUntil }) => validUntil >= state.now,
    );
    return {
      itemId,
      quantity,
      unitPrice: contract?.unitPrice ?? find(state, "items", itemId).listPrice,
    };
  });
}

export function draftSalesOrder(
  state: State,
  fields: Omit<SalesOrder, "id" | "date" | "taxPercent" | "status">,
): SalesOrder {
  const customer = find(state, "customers", fields.customerId, "active", "on_hold");
  requireNewReference(state, customer.id, fields.customerReference);
  requireNotPast(state, fields.requiredBy);
  return insert(state, "salesOrders", {
    ...fields,
    date: state.now,
    taxPercent: taxPercentOf(state, customer),
    status: "draft",
  });
}

/** A customer's order number that comes twice is the same order, keyed twice. */
export function requireNewReference(
  state: State,
  customerId: string,
  reference: string | undefined,
  ownId?: string,
): void {
  const live = all(state, "salesOrders", { customerId }).filter(
    ({ status }) => status !== "cancelled",
  );
  requireUnique(live, "customerReference", reference, ownId);
}

export function shipmentsOn(state: State, salesOrderId: string): Shipment[] {
  return all(state, "shipments", { salesOrderId }).filter(({ status }) => status !== "void");
}

export function showSalesOrder(state: State, order: SalesOrder): SalesOrderView {
  const shipments = shipmentsOn(state, order.id);
  return withTotals(order, ({ itemId }) => ({
    reserved: unitsOf(all(state, "reservations", { salesOrderId: order.id, itemId })),
    shipped: quantityIn(shipments, itemId),
  }));
}

export function endSalesOrder(
  state: State,
  order: SalesOrder,
  status: "closed" | "cancelled",
  reason: string,
): SalesOrder {
  for (const { id } of all(state, "reservations", { salesOrderId: order.id }))
    remove(state, "reservations", id);
  return update(state, order, { status, reason });
}
