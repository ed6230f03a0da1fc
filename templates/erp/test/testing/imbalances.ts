// The invariants, worked out in cents from the raw records, with none of the environment's code.

import type { State } from "../../environment/state.js";

const cents = (dollars: number) => Math.round(dollars * 100);
const rows = Object.values;

function tally() {
  const sums = new Map<string, number>();
  const of = (key: string) => sums.get(key) ?? 0;
  return { sums, of, add: (key: string, amount: number) => sums.set(key, of(key) + amount) };
}

function totalCents({ lines, taxPercent, freight = 0 }) {
  const subtotal = lines.reduce((sum, line) => sum + line.quantity * cents(line.unitPrice), 0);
  return subtotal + Math.floor((subtotal * cents(taxPercent) + 5000) / 10_000) + cents(freight);
}

function* stock(state: State) {
  const [moved, held] = [tally(), tally()];
  for (const row of rows(state.movements))
    moved.add(`${row.itemId}@${row.warehouseId}`, row.quantity);
  for (const row of rows(state.reservations))
    held.add(`${row.itemId}@${row.warehouseId}`, row.quantity);
  for (const key of new Set([
    ...moved.sums.keys(),
    ...held.sums.keys(),
    ...Object.keys(state.stock),
  ])) {
    const onHand = state.stock[key]?.onHand ?? 0;
    if (onHand !== moved.of(key)) yield `${key} differs from its movements`;
    if (onHand < held.of(key)) yield `${key} is negative or over-reserved`;
  }
}

function* payments(state: State) {
  const settled = tally();
  for (const { status, invoiceId, amount, discount } of rows(state.vendorPayments)) {
    if (status === "posted") settled.add(invoiceId, cents(amount) + cents(discount));
  }
  for (const funds of [state.vendorCredits, state.customerPayments, state.creditMemos].flatMap(
    rows,
  )) {
    for (const { invoiceId, amount } of funds.applications) {
      settled.add(invoiceId, cents(amount));
      settled.add(funds.id, cents(amount));
    }
    if (settled.of(funds.id) > (funds.status === "reversed" ? 0 : cents(funds.amount)))
      yield `${funds.id} is over-applied`;
  }
  for (const invoice of [state.vendorInvoices, state.customerInvoices].flatMap(rows)) {
    const owed = ["approved", "posted", "disputed"].includes(invoice.status)
      ? totalCents(invoice)
      : 0;
    if (settled.of(invoice.id) + cents(invoice.writtenOff ?? 0) > owed)
      yield `${invoice.id} is overpaid`;
  }
}

function* commitments(state: State) {
  const received = tally();
  for (const row of [state.goodsReceipts, state.vendorReturns].flatMap(rows)) {
    const sign = { posted: 1, reversed: 0 }[row.status] ?? -1;
    for (const line of row.lines)
      received.add(row.purchaseOrderId + line.itemId, sign * line.quantity);
  }
  for (const { id, status, lines, budgetId } of rows(state.purchaseOrders)) {
    const open = lines.reduce(
      (sum, line) =>
        sum + Math.max(0, line.quantity - received.of(id + line.itemId)) * cents(line.unitPrice),
      0,
    );
    const held = state.commitments[id] ?? { amount: 0, budgetId };
    if (cents(held.amount) !== (status === "approved" ? open : 0) || held.budgetId !== budgetId)
      yield `${id} differs from its commitment`;
  }
}

function references(state: State) {
  const ids = new Set<string>();
  const used = new Set<string>();
  const found: string[] = [];
  function walk(value) {
    for (const name in value) {
      const part = value[name];
      if (typeof part === "object") walk(part);
      else if (name === "id") ids.add(part);
      else if (part && (name.endsWith("Id") || name === "requestedBy")) used.add(part);
      else if (name === "decidedBy" && part && part === value.requestedBy)
        found.push(`${value.id} was decided by its requester`);
    }
  }
  // The log may name what has since been deleted.
  walk({ ...state, auditLog: [] });
  return [...found, ...[...used].filter((id) => !ids.has(id)).map((id) => `${id} dangles`)];
}

export function imbalances(state: State): string[] {
  return [...stock(state), ...payments(state), ...commitments(state), ...references(state)];
}
