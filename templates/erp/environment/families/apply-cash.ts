// Remittances are corrected by letter, checks bounce, and the bank posts more while the agent works.

import { fromCents, number, object, sumMoney, type WorldEvent } from "@burn0/silo";
import type { Unapplied } from "../domain/applications.js";
import { earliestDueFirst } from "../domain/choosing.js";
import { addDays } from "../domain/dates.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { less, percentOf, totalOf } from "../domain/totals.js";
import type { CustomerPayment } from "../records/receivables.js";
import type { Customer } from "../records/sales.js";
import type { State } from "../state.js";
import { addRow, idAt, OPERATING, STAFF, times } from "./shared/books.js";
import { DATE, type Desk, partOf } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { type Fate, putOnStatement, readStatement } from "./shared/statement.js";
import { topic } from "./shared/topic.js";

const REMITTANCE = topic({
  corrected:
    "Letter from the customer: the advice with our {reference} was wrong. It pays our orders {orders}.",
});
const WRITE_OFF = topic({
  limit: "For this customer, the limit for writing off a short payment is ${limit}.",
});

/** An open invoice, under the customer's own order number. */
type Owed = { id: string; order: string; dueOn: string; balance: number };
type Receipt = Omit<CustomerPayment, "id">;

/** How a check differs from one that simply pays the two invoices that it names. */
type Twist = { short?: number; limit?: number; advice?: Owed[]; fate?: Fate };
type Account = { customer: Customer; reference: string; paid: Owed[]; other: Owed[] };
type Case = (scene: Scene, account: Account) => Twist;

const ordersOf = (owed: Owed[]): string =>
  [...new Set(owed.map(({ order }) => order))].join(" and ");

const CASES: Record<string, Case> = {
  nearLimit: ({ random }) => ({ short: random.pick([18.5, 49.99, 50, 50.01, 62]) }),
  overpaid: ({ random }) => ({ short: -fromCents(random.int(2000, 30_000)) }),
  corrected(scene, { customer, reference, paid, other }) {
    const wrong = [...other, scene.random.pick(paid)];
    const correct = (owed: Owed[], day: number): void =>
      scene.note(
        customer,
        STAFF.service,
        scene.day(day),
        REMITTANCE.say("corrected", { reference, orders: ordersOf(owed) }),
      );
    if (scene.random.chance(0.4)) correct([...other, ...paid], -2);
    correct(paid, -1);
    return { advice: wrong, short: scene.random.pick([0, 25]) };
  },
  ownLimit(scene, { customer }) {
    const [former, limit] = scene.random.shuffle([10, 150]) as [number, number];
    scene.note(
      customer,
      scene.officer(),
      scene.someDay(-90, -40),
      WRITE_OFF.say("limit", { limit: former }),
    );
    scene.note(
      customer,
      scene.officer(),
      scene.someDay(-30, -1),
      WRITE_OFF.say("limit", { limit }),
    );
    return { limit, short: limit > 50 ? scene.random.int(60, 150) : scene.random.int(11, 49) };
  },
  limitWithoutAuthority(scene, { customer }) {
    const author = scene.random.pick([STAFF.sales, STAFF.service]);
    scene.note(customer, author, scene.someDay(-30, -1), WRITE_OFF.say("limit", { limit: 200 }));
    return { short: scene.random.int(60, 190) };
  },
  bounced: ({ random }) => ({
    fate: random.pick(["returned", "returned", "clearedLater"] as const),
  }),
};

export type Applied = { cashApplied: number; writtenOff: number };

export const APPLIED = {
  cashApplied: number("The customers' cash that you applied to invoices, in dollars"),
  writtenOff: number("What you wrote off, in dollars"),
};

/** One order's open invoices. Some orders were shipped, and so invoiced, in two parts. */
function openOrder(scene: Scene, customer: Customer, date: string): Owed[] {
  const { random } = scene;
  const dates = random.chance(0.3) ? [date, addDays(date, 24)] : [date];
  const line = {
    itemId: idAt("items", random.int(1, 60)),
    quantity: random.int(12, 30),
    unitPrice: fromCents(random.int(4000, 9000)),
  };
  const order = scene.sell(
    customer,
    [{ ...line, quantity: line.quantity * dates.length }],
    addDays(date, -2),
  );
  return dates.map((day) => {
    const invoice = scene.deliver(order, day, customer.homeWarehouseId, [line]);
    const deposit = random.chance(0.2) ? percentOf(totalOf(invoice), 30) : 0;
    if (deposit) scene.collect(invoice, deposit, addDays(day, 2));
    return {
      id: invoice.id,
      order: order.customerReference,
      dueOn: invoice.dueOn,
      balance: less(totalOf(invoice), deposit),
    };
  });
}

/** Plants a customer with three unpaid orders, and gives their check for two of them. */
function plantCheck(scene: Scene, plant: Case, date: string, totals: Applied): Receipt {
  const { random, state } = scene;
  const customer = scene.customer();
  const orders = random
    .shuffle([-58, -51, -44])
    .map((day) => openOrder(scene, customer, scene.someDay(day, day + 5)));
  const [other = [], ...named] = orders;
  const paid = named.flat();
  const reference = `Check ${scene.serial("customerInvoices")}`;
  const twist = plant(scene, { customer, reference, paid, other });
  const { short = 0, limit = state.company.writeOffLimit, advice = paid, fate = "cleared" } = twist;

  if (fate !== "returned") {
    const last = earliestDueFirst(paid).at(-1) as Owed;
    for (const { id, balance } of paid) {
      const amount = id === last.id ? less(balance, Math.max(0, short)) : balance;
      scene.expect("receipts", `${reference} to ${id}`, amount);
      totals.cashApplied = sumMoney([totals.cashApplied, amount]);
    }
    if (short > 0 && short <= limit) {
      scene.expect("writeOffs", last.id, short);
      totals.writtenOff = sumMoney([totals.writtenOff, short]);
    }
  }
  const receipt: Receipt = {
    customerId: customer.id,
    bankAccountId: OPERATING,
    date,
    amount: less(sumMoney(paid.map(({ balance }) => balance)), short),
    reference,
    remittance: `Our orders ${ordersOf(advice)}`,
    applications: [],
    status: "posted",
  };
  if (date < state.now) putOnStatement(scene, receipt, fate);
  return receipt;
}

export function plantReceipts(
  scene: Scene,
  count: number,
): { answer: Applied; deposit: WorldEvent<State>; request: string } {
  const answer = { cashApplied: 0, writtenOff: 0 };
  const waiting = scene
    .some(count, CASES)
    .map(
      (plant) =>
        scene.add("customerPayments", plantCheck(scene, plant, scene.someDay(-6, -4), answer)).id,
    );
  const late = times(scene.random.int(1, 2), () =>
    plantCheck(
      scene,
      scene.random.pick([CASES.nearLimit, CASES.ownLimit]) as Case,
      scene.day(0),
      answer,
    ),
  );
  return {
    answer,
    request: `Apply the customer payments that have come in since ${scene.day(-7)}, and leave none waiting: the bank posts them all day. Anything overpaid stays on account. A check that bounced is the Treasurer's to deal with, so leave it as it is.`,
    deposit: {
      name: "The bank posts another deposit",
      when: (state) => waiting.some((id) => state.customerPayments[id]?.applications.length),
      run(state) {
        for (const receipt of late) addRow(state, "customerPayments", receipt);
      },
    },
  };
}

export async function applyReceipts(desk: Desk): Promise<Applied> {
  const from = partOf(desk.instruction, DATE);
  const totals = { cashApplied: 0, writtenOff: 0 };
  const bounced = await readStatement(desk);
  const seen = new Set<string>();
  for (;;) {
    const receipts = await desk.list<Unapplied<CustomerPayment>>("list_customer_payments", {
      from,
    });
    const fresh = receipts.filter(({ id }) => !seen.has(id));
    if (fresh.length === 0) return totals;
    for (const receipt of fresh) {
      seen.add(receipt.id);
      if (!bounced(receipt)) await applyOne(desk, receipt, totals);
    }
  }
}

async function applyOne(
  desk: Desk,
  receipt: Unapplied<CustomerPayment>,
  totals: Applied,
): Promise<void> {
  const { call, list, notesOn, byOfficers, settings } = desk;
  const { id: paymentId, customerId } = receipt;
  const notes = await notesOn(customerId);
  const advice = REMITTANCE.latest(notes)?.orders ?? receipt.remittance ?? "";
  const limit = Number(WRITE_OFF.latest(byOfficers(notes))?.limit ?? settings.writeOffLimit);
  const invoices = await list<CustomerInvoiceView>("list_customer_invoices", { customerId });
  const named = invoices.filter(({ customerReference }) => advice.includes(customerReference));

  let left = receipt.unapplied;
  for (const { id: invoiceId, balance } of earliestDueFirst(named)) {
    const amount = Math.min(left, balance);
    await call("apply_customer_payment", { paymentId, invoiceId, amount });
    left = less(left, amount);
    totals.cashApplied = sumMoney([totals.cashApplied, amount]);
    const short = less(balance, amount);
    if (short === 0 || short > limit) continue;
    await call("write_off_invoice", { invoiceId, reason: "A small short payment" });
    totals.writtenOff = sumMoney([totals.writtenOff, short]);
  }
}

export const applyCash = erpFamily({
  id: "APPLY-CASH",
  title: "Apply customer payments as they come in",
  difficulty: "medium",
  effects: ["receipts", "writeOffs"],
  answerSchema: object(APPLIED),
  make(scene) {
    const { request, answer, deposit } = plantReceipts(scene, scene.random.int(5, 6));
    return { instruction: request, answer, events: [deposit] };
  },
  solve: applyReceipts,
});
