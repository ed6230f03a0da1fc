// Everyday entries that decide nothing, so that one which does is not alone in its list.

import { fromCents } from "@burn0/silo";
import { addDays } from "../../domain/dates.js";
import { find } from "../../domain/lookup.js";
import { percentOf, totalOf } from "../../domain/totals.js";
import type { Rows, Table } from "../../state.js";
import { idAt, OPERATING, STAFF, times, WAREHOUSES } from "./books.js";
import type { Scene } from "./scene.js";

/** One of the first rows of a table, which the base world made. */
function old<Name extends Table>({ state, random }: Scene, table: Name, last: number): Rows[Name] {
  return find(state, table, idAt(table, random.int(1, last)));
}

function claim(scene: Scene): void {
  const { random } = scene;
  const [date, amount] = [scene.someDay(-120, -12), fromCents(random.int(2000, 160_000))];
  const shop = `${old(scene, "vendors", 40).name}, slip ${random.int(1000, 9999)}`;
  const { id } = scene.add("expenses", {
    budgetId: idAt("budgets", random.int(1, 3)),
    date,
    submittedOn: addDays(date, 3),
    category: "supplies",
    merchant: random.pick([shop, shop, "Midway Hardware", "Office Corner"]),
    amount,
    people: 1,
    hasReceipt: true,
    requestedBy: random.pick([STAFF.warehouse, STAFF.buyer]),
    decidedBy: STAFF.controller,
    status: "reimbursed",
    bankAccountId: OPERATING,
  });
  scene.clear({ id, date: addDays(date, 9) }, -amount, "STAFF EXPENSES");
}

function bankCharge(scene: Scene): void {
  scene.add("bankLines", {
    bankAccountId: OPERATING,
    date: scene.someDay(-120, -1),
    description: scene.random.pick(["WIRE FEE", "ACCOUNT FEE", "CARD FEES", "CITY WATER"]),
    amount: -fromCents(scene.random.int(1500, 40_000)),
  });
}

function loss(scene: Scene): void {
  const { random } = scene;
  const { id, date, lines } = old(scene, "goodsReceipts", 150);
  const cause = random.pick(["Rusted on the shelf", "Used as samples", "Lost in a move"]);
  scene.move({
    date: addDays(date, random.int(5, 30)),
    itemId: lines[0]?.itemId as string,
    quantity: -random.int(1, 5),
    warehouseId: random.pick(WAREHOUSES),
    type: "adjustment",
    reason: `${cause}. From ${id}.`,
  });
}

function question(scene: Scene): void {
  const { id: recordId, date } = old(scene, "purchaseOrders", 150);
  scene.add("escalations", {
    recordId,
    requestedBy: STAFF.buyer,
    toUserId: STAFF.controller,
    date: addDays(date, 12),
    reason: scene.random.pick([
      "This order came late. Should I look for a second source?",
      "The vendor offers a yearly contract for this item. Do we want one?",
      "Is this order on the right budget?",
    ]),
    status: "open",
  });
}

function rejectedBill(scene: Scene): void {
  const { id: _, ...paid } = old(scene, "vendorInvoices", 150);
  const reason = scene.random.pick(["A copy", "A reminder, keyed as an invoice", "Paid already"]);
  scene.add("vendorInvoices", { ...paid, status: "rejected", reason });
}

function lapsedPrice(scene: Scene): void {
  const { id: itemId, listPrice } = old(scene, "items", 64);
  scene.add("customerPrices", {
    customerId: old(scene, "customers", 40).id,
    itemId,
    unitPrice: percentOf(listPrice, scene.random.int(84, 96)),
    validUntil: scene.someDay(-300, -170),
  });
}

function paidSale(scene: Scene): void {
  const customer = old(scene, "customers", 40);
  const line = scene.atList(old(scene, "items", 64), scene.random.int(4, 20));
  const invoice = scene.invoice(customer, [line], scene.someDay(-125, -35));
  const check = scene.collect(invoice, totalOf(invoice), addDays(invoice.date, 27));
  check.remittance = `${invoice.id} in full.`;
  scene.deposit(check);
}

/** Does the jobs in any order, with a few hundred everyday entries between them. */
export function amidClutter(scene: Scene, jobs: (() => void)[]): void {
  const kinds = [claim, bankCharge, loss, loss, question, rejectedBill, lapsedPrice, paidSale];
  const clutter = kinds.flatMap((add) => times(30, () => () => add(scene)));
  for (const job of scene.random.shuffle([...jobs, ...clutter])) job();
}
