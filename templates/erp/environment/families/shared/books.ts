// Writes documents into the books as if staff had entered them, with stock and budgets in step.

import type { Random } from "@burn0/silo";
import { recommit } from "../../domain/budgets.js";
import { addDays } from "../../domain/dates.js";
import { atPricesOf } from "../../domain/lines.js";
import { addToStock } from "../../domain/stock.js";
import { TABLES } from "../../domain/tables.js";
import { taxPercentOf } from "../../domain/totals.js";
import type { Line, Quantity } from "../../records/documents.js";
import type { Item, Movement } from "../../records/inventory.js";
import type { VendorInvoice, VendorPayment } from "../../records/payables.js";
import type { GoodsReceipt, PurchaseOrder, Vendor } from "../../records/purchasing.js";
import type { CustomerInvoice, CustomerPayment } from "../../records/receivables.js";
import type { Customer, SalesOrder } from "../../records/sales.js";
import type { Rows, State, Table } from "../../state.js";

export const STAFF = {
  cfo: "USR-001",
  controller: "USR-002",
  agent: "USR-003",
  buyer: "USR-004",
  warehouse: "USR-005",
  credit: "USR-007",
  treasurer: "USR-008",
  clerk: "USR-009",
  sales: "USR-010",
  service: "USR-011",
};
export const OPERATING = "BANK-001";
export const RESERVE = "BANK-003";
export const QUARANTINE = "WH-004";
/** The sellable warehouses, by shipping rank. */
export const WAREHOUSES = ["WH-001", "WH-003", "WH-002"];

export const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const idAt = (table: Table, number: number): string =>
  `${TABLES[table][0]}-${String(number).padStart(3, "0")}`;

/** Unlike a tool's `insert`, this leaves no entry in the signed-in user's audit log. */
export function addRow<Name extends Table>(
  state: State,
  table: Name,
  fields: Omit<Rows[Name], "id">,
): Rows[Name] {
  const number = (state.sequences[table] ?? 0) + 1;
  state.sequences[table] = number;
  const id = idAt(table, number);
  const rows = state[table] as Record<string, unknown>;
  // A copy, so that two documents never share their lines.
  rows[id] = JSON.parse(JSON.stringify({ id, ...fields }));
  return rows[id] as Rows[Name];
}

const quantities = (lines: Quantity[]): Quantity[] =>
  lines.map(({ itemId, quantity }) => ({ itemId, quantity }));

export class Books {
  readonly state: State;
  readonly random: Random;

  constructor(state: State, random: Random) {
    this.state = state;
    this.random = random;
  }

  add<Name extends Table>(table: Name, fields: Omit<Rows[Name], "id">): Rows[Name] {
    return addRow(this.state, table, fields);
  }

  /** The date this many days from today. */
  day(offset: number): string {
    return addDays(this.state.now, offset);
  }

  /** The date on some day between these two, counted from today. */
  someDay(first: number, last: number): string {
    return this.day(this.random.int(first, last));
  }

  /** A number for a document. Its end is the document's place in its table, so none repeats. */
  serial(table: Table): string {
    return `${this.random.int(11, 98)}${100 + (this.state.sequences[table] ?? 0)}`;
  }

  atCost(item: Item, quantity = this.random.int(20, 60)): Line {
    return { itemId: item.id, quantity, unitPrice: item.standardCost };
  }

  atList(item: Item, quantity = this.random.int(10, 40)): Line {
    return { itemId: item.id, quantity, unitPrice: item.listPrice };
  }

  move(fields: Omit<Movement, "id">): void {
    addToStock(this.state, this.add("movements", fields));
  }

  purchase(vendor: Vendor, lines: Line[], more: Partial<PurchaseOrder> = {}): PurchaseOrder {
    const { date = this.someDay(-45, -36) } = more;
    const site = this.random.int(1, 3);
    const order = this.add("purchaseOrders", {
      vendorId: vendor.id,
      budgetId: idAt("budgets", site),
      warehouseId: idAt("warehouses", site),
      date,
      expectedOn: addDays(date, 4),
      lines,
      freight: 0,
      taxPercent: 0,
      requestedBy: STAFF.buyer,
      decidedBy: STAFF.controller,
      status: "closed",
      ...more,
    });
    recommit(this.state, order);
    return order;
  }

  receive(
    order: PurchaseOrder,
    lines: Quantity[] = order.lines,
    date = order.expectedOn,
  ): GoodsReceipt {
    const { id: purchaseOrderId, warehouseId } = order;
    const receipt = this.add("goodsReceipts", {
      purchaseOrderId,
      date,
      packingSlip: this.serial("goodsReceipts"),
      lines: quantities(lines),
      status: "posted",
    });
    for (const line of receipt.lines)
      this.move({ date, ...line, warehouseId, type: "receipt", sourceId: receipt.id });
    recommit(this.state, order);
    return receipt;
  }

  /** An invoice for the whole order, waiting for approval. */
  bill(order: PurchaseOrder, more: Partial<VendorInvoice> = {}): VendorInvoice {
    const { date = addDays(order.expectedOn, 1) } = more;
    return this.add("vendorInvoices", {
      vendorId: order.vendorId,
      purchaseOrderId: order.id,
      number: `S-${this.serial("vendorInvoices")}`,
      date,
      dueOn: addDays(date, 30),
      lines: order.lines,
      freight: order.freight,
      taxPercent: 0,
      requestedBy: STAFF.clerk,
      status: "submitted",
      ...more,
    });
  }

  /** An approved invoice of this date, with the order and the delivery behind it. */
  owe(
    vendor: Vendor,
    lines: Line[],
    date: string,
    more: Partial<VendorInvoice> = {},
  ): VendorInvoice {
    const order = this.purchase(vendor, lines, { date: addDays(date, -5) });
    this.receive(order);
    return this.bill(order, { status: "approved", decidedBy: STAFF.controller, ...more });
  }

  pay(
    bill: VendorInvoice,
    amount: number,
    date: string,
    more: Partial<VendorPayment> = {},
  ): VendorPayment {
    return this.add("vendorPayments", {
      invoiceId: bill.id,
      bankAccountId: OPERATING,
      date,
      amount,
      discount: 0,
      status: "posted",
      ...more,
    });
  }

  sell(
    customer: Customer,
    lines: Line[],
    date: string,
    more: Partial<SalesOrder> = {},
  ): SalesOrder {
    return this.add("salesOrders", {
      customerId: customer.id,
      customerReference: `P${this.serial("salesOrders")}`,
      date,
      lines,
      taxPercent: taxPercentOf(this.state, customer),
      status: "closed",
      ...more,
    });
  }

  /** Ships and invoices goods on this date. They are delivered three days later. */
  deliver(
    order: SalesOrder,
    date: string,
    warehouseId: string,
    lines: Quantity[] = order.lines,
  ): CustomerInvoice {
    const shipment = this.add("shipments", {
      salesOrderId: order.id,
      warehouseId,
      date,
      lines: quantities(lines),
      status: "delivered",
      deliveredOn: addDays(date, 3),
    });
    const cause = { warehouseId, type: "shipment", sourceId: shipment.id } as const;
    for (const { itemId, quantity } of lines)
      this.move({ date, itemId, quantity: -quantity, ...cause });
    return this.add("customerInvoices", {
      customerId: order.customerId,
      shipmentId: shipment.id,
      date,
      dueOn: addDays(date, 30),
      lines: atPricesOf(order, lines),
      taxPercent: order.taxPercent,
      writtenOff: 0,
      status: "posted",
    });
  }

  /** An invoice of this date, with the order and the shipment behind it. */
  invoice(customer: Customer, lines: Line[], date: string): CustomerInvoice {
    const order = this.sell(customer, lines, addDays(date, -2));
    return this.deliver(order, date, customer.homeWarehouseId);
  }

  /** A check that is applied to this invoice. */
  collect(invoice: CustomerInvoice, amount: number, date: string): CustomerPayment {
    return this.add("customerPayments", {
      customerId: invoice.customerId,
      bankAccountId: OPERATING,
      date,
      amount,
      reference: `Check ${this.serial("customerPayments")}`,
      applications: [{ invoiceId: invoice.id, amount }],
      status: "posted",
    });
  }

  /** A line on the bank's statement that is matched to this entry. */
  clear({ id, date }: { id: string; date: string }, amount: number, description: string): void {
    this.add("bankLines", { bankAccountId: OPERATING, date, description, amount, matchedId: id });
  }

  deposit(check: CustomerPayment): void {
    this.clear(check, check.amount, `DEPOSIT ${check.reference}`);
  }
}
