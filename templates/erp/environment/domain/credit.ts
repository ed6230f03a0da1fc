import { sumMoney } from "@burn0/silo";
import type { SalesOrder } from "../records/sales.js";
import type { State } from "../state.js";
import { quantityIn } from "./lines.js";
import { all, find } from "./lookup.js";
import { invoicesFor, openReceivables } from "./receivables.js";
import { shipmentsOn } from "./sales.js";
import { less, requireAtMost, totalOf } from "./totals.js";

/** What a customer owes, plus what they will owe for accepted orders that are not yet invoiced. */
export function exposureOf(state: State, customerId: string): number {
  const accepted = all(state, "salesOrders", { customerId }).filter(
    ({ status }) => status !== "draft" && status !== "cancelled",
  );
  const owed = openReceivables(state, customerId).map(({ balance }) => balance);
  return sumMoney([...owed, ...accepted.map((order) => uninvoicedValue(state, order))]);
}

function uninvoicedValue(state: State, order: SalesOrder): number {
  const shipments = shipmentsOn(state, order.id);
  const invoices = shipments.flatMap(({ id }) => invoicesFor(state, id));
  const lines = order.lines.map((line) => {
    const sold = order.status === "closed" ? quantityIn(shipments, line.itemId) : line.quantity;
    return { ...line, quantity: sold - quantityIn(invoices, line.itemId) };
  });
  return totalOf({ lines, taxPercent: order.taxPercent });
}

export function requireCredit(state: State, customerId: string, amount: number): void {
  const customer = find(state, "customers", customerId, "active");
  requireAtMost(
    amount,
    less(customer.creditLimit, exposureOf(state, customerId)),
    `the credit left to ${customer.name}`,
  );
}
