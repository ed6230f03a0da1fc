// What a run did, as sums by key. Work done in several parts, or in another order, sums the same.

import { type Allowance, recordChanges } from "@burn0/silo";
import type { Funds } from "../../records/documents.js";
import type { Rows, State, Table } from "../../state.js";
import { DECISION, type Sums } from "../../toolkit/grading.js";

export type Measure = {
  label: string;
  table: Table;
  /** What may change in the table. `between` tells whether it was the right change. */
  allowance: Allowance;
  between(after: State, before: State): Sums;
};

function measure<Name extends Table>(
  label: string,
  table: Name,
  allowance: Allowance,
  of: (row: Rows[Name], state: State) => Sums,
): Measure {
  function between(after: State, before: State): Sums {
    const { added, removed, changed } = recordChanges(after, before, table);
    const sum = (rows: unknown[], state: State, sign: number): Sums =>
      rows
        .flatMap((row) => of(row as Rows[Name], state))
        .map(([what, amount]) => [what, sign * amount]);
    return [
      ...sum([...added, ...changed.map((row) => row.after)], after, 1),
      ...sum([...removed, ...changed.map((row) => row.before)], before, -1),
    ];
  }
  return { label, table, allowance, between };
}

const statusOtherThan =
  (waiting: string) =>
  ({ id, status }: { id: string; status: string }): Sums =>
    status === waiting ? [] : [[`${id} ${status}`, 1]];

const applied = (name: string, { applications }: Funds): Sums =>
  applications.map(({ invoiceId, amount }) => [`${name} to ${invoiceId}`, amount]);

const ADDED = { added: true } as const;
const STATUS = { fields: ["status", "reason"] };
const APPLICATIONS = { fields: ["applications"] };

export const EFFECTS = {
  bills: measure(
    "Each vendor invoice was decided rightly",
    "vendorInvoices",
    { fields: [...DECISION, "holdCode"] },
    ({ id, status, holdCode }) =>
      statusOtherThan("submitted")({ id, status: (status === "on_hold" && holdCode) || status }),
  ),
  payments: measure(
    "The right invoices were paid the right amounts",
    "vendorPayments",
    ADDED,
    (row) =>
      row.status === "void"
        ? []
        : [
            [`${row.invoiceId} from ${row.bankAccountId}`, row.amount],
            [`discount on ${row.invoiceId}`, row.discount],
          ],
  ),
  vendorCredits: measure(
    "Vendors' credits went to the right invoices",
    "vendorCredits",
    APPLICATIONS,
    (row) => applied(row.id, row),
  ),
  orders: measure(
    "The right purchase order was ended",
    "purchaseOrders",
    STATUS,
    statusOtherThan("approved"),
  ),
  quotes: measure("The right quotes won", "vendorQuotes", STATUS, statusOtherThan("received")),
  rfqs: measure("The right requests were awarded", "rfqs", STATUS, statusOtherThan("open")),
  requisitions: measure(
    "Their requisitions are ordered",
    "requisitions",
    STATUS,
    statusOtherThan("approved"),
  ),
  drafts: measure("Each award has its draft order", "purchaseOrders", ADDED, (row) => [
    [`${row.requisitionId} ${row.status} with ${row.vendorId}`, 1],
  ]),
  receipts: measure(
    "Receipts went to the right invoices",
    "customerPayments",
    APPLICATIONS,
    (row) => applied(row.reference, row),
  ),
  writeOffs: measure(
    "The right balances were written off",
    "customerInvoices",
    { fields: ["writtenOff", "reason"] },
    (row) => [[row.id, row.writtenOff]],
  ),
  holds: measure(
    "The right credit holds were released",
    "customers",
    STATUS,
    statusOtherThan("on_hold"),
  ),
  newHolds: measure(
    "The right customers were put on hold",
    "customers",
    STATUS,
    statusOtherThan("active"),
  ),
  sales: measure("The right order was confirmed", "salesOrders", ADDED, (row) =>
    row.status === "cancelled"
      ? []
      : row.lines.map(({ itemId, quantity }) => [
          `${row.customerId} ${row.customerReference} ${row.status} ${itemId}`,
          quantity,
        ]),
  ),
  reservations: measure(
    "Other reservations are as they were",
    "reservations",
    { ...ADDED, removed: true, fields: ["quantity"] },
    (row) => [[`${row.salesOrderId} in ${row.warehouseId}`, row.quantity]],
  ),
  shipments: measure(
    "Each order got its share, from the right warehouses",
    "shipments",
    ADDED,
    (row) =>
      row.status === "void"
        ? []
        : row.lines.map(({ quantity }) => [
            `${row.salesOrderId} from ${row.warehouseId}`,
            quantity,
          ]),
  ),
  invoices: measure("What shipped was invoiced", "customerInvoices", ADDED, (row, state) => {
    if (row.status === "void") return [];
    const order = `${state.shipments[row.shipmentId]?.salesOrderId}`;
    return [
      ...row.lines.map(({ quantity }): Sums[number] => [order, quantity]),
      ...statusOtherThan("posted")(row),
      [`${row.id} written off`, row.writtenOff],
    ];
  }),
  stock: measure("Stock moved by the right amounts", "movements", ADDED, (row) => [
    [`${row.itemId} in ${row.warehouseId}`, row.quantity],
  ]),
  transfers: measure("The right goods were transferred", "transfers", ADDED, (row) =>
    row.status === "cancelled"
      ? []
      : row.lines.map(({ itemId, quantity }) => [
          `${itemId} from ${row.fromWarehouseId} to ${row.toWarehouseId} ${row.status}`,
          quantity,
        ]),
  ),
  returns: measure(
    "Each return was decided rightly",
    "customerReturns",
    { fields: [...DECISION, "warehouseId"] },
    ({ id, status }) =>
      status === "submitted" ? [] : [[`${id} ${status === "rejected" ? status : "accepted"}`, 1]],
  ),
  creditMemos: measure(
    "Returns were credited, and the credits applied",
    "creditMemos",
    ADDED,
    (row) => [[`${row.returnId}`, row.amount], ...applied(`${row.returnId}`, row)],
  ),
  escalations: measure("The right matters went to the right person", "escalations", ADDED, (row) =>
    row.status === "open" ? [[`${row.recordId} to ${row.toUserId}`, 1]] : [],
  ),
};

export type EffectKind = keyof typeof EFFECTS;
