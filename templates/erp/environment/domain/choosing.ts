import type { Expense } from "../records/budgets.js";
import type { Approvable } from "../records/documents.js";
import type { VendorInvoice } from "../records/payables.js";
import { daysBetween } from "./dates.js";

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** The one row that a task speaks of. Any other number means that the data no longer fits the task. */
export function only<Row>(rows: Row[], what: string): Row {
  if (rows.length !== 1)
    throw new Error(`Expected one match for ${what}, but found ${rows.length}.`);
  return rows[0] as Row;
}

export function earliestDueFirst<Row extends { dueOn: string }>(invoices: Row[]): Row[] {
  return [...invoices].sort((a, b) => daysBetween(b.dueOn, a.dueOn));
}

/** Equal for two copies of a vendor's invoice, however its number was keyed. */
export function invoiceIdentity({ vendorId, number }: VendorInvoice): string {
  return `${vendorId} ${number.replace(/\D/g, "")}`;
}

const serial = ({ id }: { id: string }): number => Number(id.replace(/\D/g, ""));

/** Whether a row that was entered earlier, and not rejected, has the same identity. */
export function repeatsEarlier<Row extends Approvable>(
  row: Row,
  rows: Row[],
  identity: (row: Row) => string,
): boolean {
  return rows.some(
    (other) =>
      other.status !== "rejected" &&
      identity(other) === identity(row) &&
      serial(other) < serial(row),
  );
}

/** Those of the `rows` that are in the queue, or have the same identity as one that is. */
export function withCopies<Row>(queue: Row[], rows: Row[], identity: (row: Row) => string): Row[] {
  const queued = new Set(queue.map(identity));
  return rows.filter((row) => queued.has(identity(row)));
}

export function claimIdentity({ requestedBy, date, merchant, amount }: Expense): string {
  return [requestedBy, date, merchant, amount].join("|");
}
