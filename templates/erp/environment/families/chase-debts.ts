// The aging report is wrong both ways, and no note or rule says where the truth is.

import { array, object, string } from "@burn0/silo";
import { addDays, daysBetween } from "../domain/dates.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { amountOf, less, percentOf, totalOf } from "../domain/totals.js";
import type { BankLine, Note } from "../records/company.js";
import type { Line } from "../records/documents.js";
import type { Movement } from "../records/inventory.js";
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
import { OPERATING, QUARANTINE, RESERVE, STAFF, times } from "./shared/books.js";
import { amidClutter } from "./shared/clutter.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { putOnStatement } from "./shared/statement.js";
import { topic } from "./shared/topic.js";

const WAIVER = topic({
  given: "Waiver: the customer has until {date} to pay {id}. Count that as its due date.",
  lifted: "The waiver on this invoice is lifted. Its own due date stands.",
});
const CARRIER = topic({
  lost: "Letter from the carrier: this shipment was lost. Our delivery notice was sent in error.",
  found: "Letter from the carrier: we found this shipment, and the customer has signed for it.",
});
const PAYER = topic({ names: "From {name}, for your invoice {id}." });
const ADJUSTED = topic({
  back: "The customer's driver left all of {id} with us. The Controller agreed to call the sale off.",
  stored: "The customer's driver left all of {id} with us. It is still theirs; we only store it.",
});
const REJECTED = topic({
  setOff: "Not to be paid: this and our invoice {id} to them settle each other, as agreed.",
  refused: "We never ordered this. They asked to set it off against {id}, and we said no.",
});

/** An invoice that is long past its date, with the order behind it. */
type Debt = { customer: Customer; line: Line; order: SalesOrder; invoice: CustomerInvoice };

/** Plants what shows whether the customer owes. It gives another who owes, if there is one. */
type Case = (scene: Scene, debt: Debt, owes: boolean) => Customer | void;

function plantDebt(scene: Scene, line: Line, more?: Partial<SalesOrder>): Debt {
  const customer = scene.customer();
  const order = scene.sell(customer, [line], scene.someDay(-125, -96), more);
  const invoice = scene.deliver(order, addDays(order.date, 2), customer.homeWarehouseId);
  return { customer, line, order, invoice };
}

const collect = (scene: Scene, { invoice }: Debt, amount = totalOf(invoice)): CustomerPayment =>
  scene.collect(invoice, amount, addDays(invoice.date, scene.random.int(22, 30)));

/** The customer pays at a lower price than was invoiced. It gives that price. */
function payLess(scene: Scene, debt: Debt): Line {
  const line = {
    ...debt.line,
    unitPrice: percentOf(debt.line.unitPrice, scene.random.int(84, 93)),
  };
  scene.deposit(collect(scene, debt, totalOf({ ...debt.invoice, lines: [line] })));
  return line;
}

/** What notes say. */
const NOTED: Record<string, Case> = {
  moreTime(scene, { customer, invoice: { id } }, owes) {
    const text = WAIVER.say("given", { id, date: scene.someDay(-50, 10) });
    scene.note(customer, owes ? STAFF.sales : scene.officer(), scene.someDay(-62, -52), text);
  },
  moreTimeTakenBack(scene, { customer, invoice }, owes) {
    const text = WAIVER.say("given", { id: invoice.id, date: scene.someDay(-20, 10) });
    scene.note(customer, scene.officer(), scene.someDay(-62, -45), text);
    const author = owes ? scene.officer() : STAFF.service;
    scene.note(invoice, author, scene.someDay(-44, -21), WAIVER.say("lifted", {}));
  },
  lostOnTheWay(scene, { invoice: { shipmentId: id, date } }, owes) {
    scene.note({ id }, STAFF.service, addDays(date, 10), CARRIER.say("lost", {}));
    if (owes) scene.note({ id }, STAFF.service, addDays(date, 16), CARRIER.say("found", {}));
  },
};

/** What the customer's own documents, or the bank's statement, show. */
const NEAR: Record<string, Case> = {
  wired(scene, { customer: { name }, invoice }, owes) {
    const bankAccountId = scene.random.pick([OPERATING, RESERVE]);
    const post = (days: number, description: string, amount: number): unknown =>
      scene.add("bankLines", {
        bankAccountId,
        date: addDays(invoice.date, days),
        description,
        amount,
      });
    post(28, `WIRE FROM ${name}`, totalOf(invoice));
    if (owes) post(30, `WIRE RECALLED BY ${name}`, -totalOf(invoice));
  },
  bounced(scene, debt, owes) {
    const check = collect(scene, debt);
    putOnStatement(scene, check, owes ? "returned" : "clearedLater");
    if (scene.random.chance(0.5))
      Object.assign(check, { status: "reversed", reason: "Bounced", applications: [] });
  },
  miskeyed(scene, debt, owes) {
    const check = collect(scene, debt);
    const amount = owes ? less(check.amount, scene.random.int(1, 4) * 90) : check.amount;
    putOnStatement(scene, { ...check, amount }, "cleared");
  },
  wrongAccount(scene, payer, owes) {
    const other = plantDebt(scene, payer.line, { taxPercent: payer.order.taxPercent });
    const check = collect(scene, other);
    const { customer, invoice } = owes ? other : payer;
    check.remittance = PAYER.say("names", { name: customer.name, id: invoice.id });
    scene.deposit(check);
    return owes ? undefined : other.customer;
  },
  returned(scene, { line: { itemId, quantity: sold }, invoice }, owes) {
    const [date, quantity] = [
      addDays(invoice.date, 12),
      owes ? sold - scene.random.int(3, 6) : sold,
    ];
    const { id: sourceId } = scene.add("customerReturns", {
      invoiceId: invoice.id,
      date,
      lines: [{ itemId, quantity }],
      cause: "defective",
      requestedBy: STAFF.service,
      decidedBy: STAFF.controller,
      status: "received",
      warehouseId: QUARANTINE,
    });
    scene.move({
      date,
      itemId,
      quantity,
      warehouseId: QUARANTINE,
      type: "customer_return",
      sourceId,
    });
  },
  contractPrice(scene, debt, owes) {
    const { itemId, unitPrice } = payLess(scene, debt);
    const validUntil = addDays(debt.order.date, scene.random.int(3, 20) * (owes ? -1 : 1));
    scene.add("customerPrices", { customerId: debt.customer.id, itemId, unitPrice, validUntil });
  },
  quoted(scene, debt, owes) {
    const { id: salesOrderId, customerId, date, taxPercent } = debt.order;
    scene.add("salesQuotes", {
      customerId,
      date: addDays(date, owes ? -45 : -6),
      validUntil: addDays(date, owes ? -15 : 24),
      lines: [payLess(scene, debt)],
      taxPercent,
      ...(owes ? { status: "declined" } : { status: "accepted", salesOrderId }),
    });
  },
};

/** What only the records of some other department show. */
const FAR: Record<string, Case> = {
  calledOff(scene, { customer, line: { itemId, quantity }, invoice }, owes) {
    const reason = ADJUSTED.say(owes ? "stored" : "back", { id: invoice.shipmentId });
    const [date, warehouseId] = [addDays(invoice.date, 9), customer.homeWarehouseId];
    scene.move({ date, itemId, quantity, warehouseId, type: "adjustment", reason });
  },
  setOff(scene, { customer: { name, email }, invoice }, owes) {
    const { id: _, ...terms } = scene.vendor();
    const { id: vendorId } = scene.add("vendors", { ...terms, name, email });
    const date = addDays(invoice.date, 14);
    const { id: _model, ...model } = scene.item();
    const work = { name: `Machining by ${name}`, kind: "service", category: "Services" } as const;
    const { id: itemId } = scene.add("items", { ...model, ...work, packSize: 1 });
    scene.add("vendorInvoices", {
      vendorId,
      budgetId: "BUD-001",
      number: `S-${scene.serial("vendorInvoices")}`,
      date,
      dueOn: addDays(date, 30),
      lines: [{ itemId, quantity: 1, unitPrice: totalOf(invoice) }],
      freight: 0,
      taxPercent: 0,
      requestedBy: STAFF.clerk,
      decidedBy: STAFF.controller,
      status: "rejected",
      reason: REJECTED.say(owes ? "refused" : "setOff", { id: invoice.id }),
    });
  },
};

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
      ...[...scene.pairs(3, NOTED), ...scene.pairs(3, NEAR), ...scene.pairs(2, FAR)].map((pair) =>
        plantOne(...pair),
      ),
      ...times(random.int(4, 8), () => plantOne(() => {}, true)),
    ]);
    for (const id of held) scene.expect("newHolds", `${id} on_hold`);
    return {
      instruction:
        "Put on credit hold every customer who owes us money on an invoice that fell due more than 60 days ago. Make sure that you hold all who really owe, and nobody who does not: a customer owes the agreed price of what they got and kept, until it is settled. Correct nothing.",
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
    adjustments: await list<Movement>("list_stock_movements", { type: "adjustment" }),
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
      "lost" ||
    books.adjustments.some(({ reason }) => reason === ADJUSTED.say("back", { id: shipmentId })) ||
    books.rejected.some(({ reason }) => reason === REJECTED.say("setOff", { id }));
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
