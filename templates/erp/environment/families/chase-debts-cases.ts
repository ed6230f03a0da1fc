// Ways in which a customer's balance may be wrong, each with a look-alike in which it is right.

import { addDays } from "../domain/dates.js";
import { less, percentOf, totalOf } from "../domain/totals.js";
import type { Line } from "../records/documents.js";
import type { CustomerInvoice, CustomerPayment } from "../records/receivables.js";
import type { Customer, SalesOrder } from "../records/sales.js";
import { OPERATING, QUARANTINE, RESERVE, STAFF } from "./shared/books.js";
import type { Scene } from "./shared/scene.js";
import { putOnStatement } from "./shared/statement.js";
import { topic } from "./shared/topic.js";

export const WAIVER = topic({
  given: "Waiver: the customer has until {date} to pay {id}. Count that as its due date.",
  lifted: "The waiver on this invoice is lifted. Its own due date stands.",
});
export const CARRIER = topic({
  lost: "Letter from the carrier: this shipment was lost. Our delivery notice was sent in error.",
  found: "Letter from the carrier: we found this shipment, and the customer has signed for it.",
});
export const PAYER = topic({ names: "From {name}, for your invoice {id}." });
export const REJECTED = topic({
  setOff: "Not to be paid: this and our invoice {id} to them settle each other, as agreed.",
  refused: "We never ordered this. They asked to set it off against {id}, and we said no.",
});

/** An invoice that is long past its date, with the order behind it. */
type Debt = { customer: Customer; line: Line; order: SalesOrder; invoice: CustomerInvoice };

/** Plants what shows whether the customer owes. It gives another who owes, if there is one. */
export type Case = (scene: Scene, debt: Debt, owes: boolean) => Customer | void;

export function plantDebt(scene: Scene, line: Line, more?: Partial<SalesOrder>): Debt {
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
export const NOTED: Record<string, Case> = {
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
export const NEAR: Record<string, Case> = {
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
  enteredTwice(scene, debt, owes) {
    const { customer, line, invoice } = debt;
    const before = scene.invoice(customer, [line], addDays(invoice.date, -14));
    const first = scene.collect(before, totalOf(before), addDays(invoice.date, 16));
    scene.deposit(first);
    const second = collect(scene, debt);
    if (owes) second.reference = first.reference.replace("Check ", "CHK");
    else scene.deposit(second);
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

/** What only our dealings with them as a vendor show. */
export const FAR: Record<string, Case> = {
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
