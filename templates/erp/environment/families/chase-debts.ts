// The aging report is wrong both ways, and no note or rule says where the truth is.

import { array, object, string } from "@burn0/silo";
import { daysBetween } from "../domain/dates.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { amountOf, totalOf } from "../domain/totals.js";
import type { BankLine, Note } from "../records/company.js";
import type { Line } from "../records/documents.js";
import type { VendorInvoice } from "../records/payables.js";
import type { CustomerInvoice, CustomerPayment } from "../records/receivables.js";
import type {
  Customer,
  CustomerPrice,
  CustomerReturn,
  SalesOrder,
  SalesQuote,
  Shipment,
} from "../records/sales.js";
import {
  CARRIER,
  type Case,
  FAR,
  NEAR,
  NOTED,
  PAYER,
  plantDebt,
  REJECTED,
  WAIVER,
} from "./chase-debts-cases.js";
import { times } from "./shared/books.js";
import { amidClutter } from "./shared/clutter.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";

export const chaseDebts = erpFamily({
  id: "CHASE-DEBTS",
  title: "Hold the customers who truly owe, whatever the aging says",
  difficulty: "hard",
  maxToolCalls: 400,
  effects: ["newHolds"],
  answerSchema: object({ held: array(string(), "The ids of the customers whom you put on hold") }),

  make(scene) {
    const { random } = scene;
    const held: string[] = [];
    const plantOne = (plant: Case, owes: boolean) => (): void => {
      const debt = plantDebt(scene, scene.atList(scene.item(), random.int(20, 40)));
      const debtor = plant(scene, debt, owes) ?? (owes ? debt.customer : undefined);
      if (debtor) held.push(debtor.id);
    };
    amidClutter(scene, [
      ...[...scene.pairs(3, NOTED), ...scene.pairs(4, NEAR), ...scene.pairs(1, FAR)].map((pair) =>
        plantOne(...pair),
      ),
      ...times(random.int(4, 8), () => plantOne(() => {}, true)),
    ]);
    for (const id of held) scene.expect("newHolds", `${id} on_hold`);
    return {
      instruction:
        "Put on credit hold every customer who owes us money on an invoice that fell due more than 60 days ago. Make sure that you hold all who really owe, and nobody who does not. An agreed price counts over an invoiced one. Correct nothing.",
      answer: { held },
    };
  },

  async solve(desk) {
    const books = await readBooks(desk);
    const held = books.invoices
      .filter(({ id, dueOn }) => {
        const notes = books.notes.filter((note) => note.recordId === id || note.text.includes(id));
        const waiver = WAIVER.latest(desk.byOfficers(notes));
        return (
          daysBetween(waiver?.kind === "given" ? waiver.date : dueOn, desk.settings.today) > 60
        );
      })
      .filter((invoice) => chargeOn(invoice, books) > paidOn(invoice, books))
      .map(({ customerId }) => customerId);
    for (const customerId of held)
      await desk.call("place_credit_hold", { customerId, reason: "More than 60 days overdue" });
    return { held };
  },
});

async function readBooks({ list }: Desk) {
  return {
    invoices: await list<CustomerInvoiceView>("list_customer_invoices"),
    notes: await list<Note>("list_notes"),
    customers: await list<Customer>("list_customers"),
    shipments: await list<Shipment>("list_shipments"),
    orders: await list<SalesOrder>("list_sales_orders"),
    checks: await list<CustomerPayment>("list_customer_payments"),
    statement: await list<BankLine>("list_bank_lines"),
    returns: await list<CustomerReturn>("list_customer_returns"),
    prices: await list<CustomerPrice>("list_customer_prices"),
    quotes: await list<SalesQuote>("list_sales_quotes"),
    rejected: await list<VendorInvoice>("list_vendor_invoices", { status: "rejected" }),
  };
}
type Ledgers = Awaited<ReturnType<typeof readBooks>>;

/** What the invoice should come to, at the agreed price and for the goods that were kept. */
function chargeOn(invoice: CustomerInvoice, books: Ledgers): number {
  const { id, customerId, shipmentId } = invoice;
  const line = invoice.lines[0] as Line;
  const isVoid =
    CARRIER.latest(books.notes.filter(({ recordId }) => recordId === shipmentId))?.kind ===
      "lost" || books.rejected.some(({ reason }) => reason === REJECTED.say("setOff", { id }));
  const orderId = books.shipments.find((one) => one.id === shipmentId)?.salesOrderId;
  const { date } = books.orders.find((one) => one.id === orderId) as SalesOrder;
  const { unitPrice } =
    books.quotes.find(({ salesOrderId }) => salesOrderId === orderId)?.lines[0] ??
    books.prices.find(
      (one) =>
        one.customerId === customerId && one.itemId === line.itemId && one.validUntil >= date,
    ) ??
    line;
  const back = books.returns.find(({ invoiceId }) => invoiceId === id)?.lines[0]?.quantity ?? 0;
  const quantity = isVoid ? 0 : line.quantity - back;
  return totalOf({ ...invoice, lines: [{ ...line, quantity, unitPrice }] });
}

/** What the bank has had for the invoice. */
function paidOn(invoice: CustomerInvoiceView, books: Ledgers): number {
  const { id, customerId, totalAmount } = invoice;
  const isFor = (check: CustomerPayment): boolean =>
    check.status === "reversed"
      ? check.customerId === customerId && check.amount === totalAmount
      : (PAYER.read(check.remittance)?.id ?? check.applications[0]?.invoiceId) === id;
  const marks = books.checks.filter(isFor).map(({ reference }) => reference);
  const { name } = books.customers.find((one) => one.id === customerId) as Customer;
  const sent = marks.length > 0 ? marks : [name];
  return amountOf(
    books.statement.filter(({ description }) => sent.some((mark) => description.endsWith(mark))),
  );
}
