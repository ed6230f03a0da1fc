// Invoices compete for too little cash, letters move their dates, and the balance falls midway.

import { array, number, object, string, sumMoney, type WorldEvent } from "@burn0/silo";
import type { Unapplied } from "../domain/applications.js";
import { invoiceIdentity, repeatsEarlier } from "../domain/choosing.js";
import { addDays, daysBetween } from "../domain/dates.js";
import { bankBalance } from "../domain/bank.js";
import { find } from "../domain/lookup.js";
import type { VendorInvoiceView } from "../domain/payables.js";
import { less, percentOf, totalOf } from "../domain/totals.js";
import type { BankAccount, Note } from "../records/company.js";
import type { VendorCredit, VendorInvoice } from "../records/payables.js";
import type { Vendor } from "../records/purchasing.js";
import type { State } from "../state.js";
import { OPERATING, STAFF } from "./shared/books.js";
import { DATE, type Desk, partOf } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const DUE_DATE = topic({
  moved:
    "Letter from the vendor: as we agreed with your Controller, our invoice {number} now falls due on {date}.",
});
const STOP = topic({
  stop: "The goods on this order are under test. Pay nothing for them until this stop is lifted.",
  go: "The goods on this order have passed their test. The stop on payment is lifted.",
});
const FLOOR = topic({
  floor:
    "A payment run must leave at least ${amount} in this account. The Treasurer pays from it too, so judge each payment by the balance in our books at that moment. If it cannot pay everything, take invoices {order}, then by lowest id. Pay none in part: pass over one that does not fit, and go on. Apply credits whether or not the cash reaches.",
});
const BY_DATE = "by earliest due date";
const DISCOUNTS_FIRST = "with a discount on offer first, then by earliest due date";

/** An invoice that belongs in the run, if the cash reaches. */
export type Due = { id: string; dueOn: string; cash: number; discount: number };

/** Each case plants one vendor's invoices, and gives those that belong in the run. */
type Case = (scene: Scene, vendor: Vendor, daysToNextRun: number) => Due[];

function dueIn(
  scene: Scene,
  vendor: Vendor,
  days: number,
  more?: Partial<VendorInvoice>,
): VendorInvoice {
  return scene.owe(vendor, [scene.atCost(scene.item())], scene.day(days - 30), more);
}

export function inFull(bill: VendorInvoice, more?: Partial<Due>): Due {
  return { id: bill.id, dueOn: bill.dueOn, cash: totalOf(bill), discount: 0, ...more };
}

export const RUN_CASES: Record<string, Case> = {
  eitherSideOfTheRun(scene, vendor, next) {
    dueIn(scene, vendor, next);
    return [inFull(dueIn(scene, vendor, next - 1))];
  },
  discount(scene, vendor, next) {
    const discountTerms = { percent: scene.random.int(1, 3), days: 10 };
    Object.assign(vendor, { discountPercent: discountTerms.percent, discountDays: 10 });
    const endingIn = (days: number): VendorInvoice =>
      dueIn(scene, vendor, days + 20, { discountTerms });
    endingIn(scene.random.pick([-1, next]));
    const bill = endingIn(scene.random.int(0, next - 1));
    const discount = percentOf(totalOf(bill), discountTerms.percent);
    return [inFull(bill, { discount, cash: less(totalOf(bill), discount) })];
  },
  extended(scene, vendor, next) {
    const bill = dueIn(scene, vendor, scene.random.int(-9, -3));
    const say = (date: string): string => DUE_DATE.say("moved", { number: bill.number, date });
    scene.note(vendor, STAFF.clerk, scene.someDay(-20, -11), say(scene.day(next + 14)));
    if (scene.random.chance(0.4)) return [];
    const dueOn = scene.day(next - scene.random.int(1, 3));
    scene.note(bill, STAFF.clerk, scene.someDay(-10, -1), say(dueOn));
    return [inFull(bill, { dueOn })];
  },
  broughtForward(scene, vendor, next) {
    const bill = dueIn(scene, vendor, next + scene.random.int(3, 9));
    const date = scene.someDay(0, 2);
    scene.note(
      vendor,
      STAFF.clerk,
      scene.someDay(-8, -1),
      DUE_DATE.say("moved", { number: bill.number, date }),
    );
    return [inFull(bill, { dueOn: date })];
  },
  stopped(scene, vendor) {
    const bill = dueIn(scene, vendor, scene.random.int(-9, 0));
    const order = { id: bill.purchaseOrderId as string };
    const liftedBy = scene.random.pick([STAFF.controller, STAFF.buyer, STAFF.warehouse]);
    scene.note(order, scene.officer(), scene.someDay(-20, -11), STOP.say("stop", {}));
    scene.note(order, liftedBy, scene.someDay(-10, -1), STOP.say("go", {}));
    const other = inFull(dueIn(scene, vendor, scene.random.int(-4, 3)));
    return liftedBy === STAFF.controller ? [inFull(bill), other] : [other];
  },
  credit(scene, vendor) {
    const second = dueIn(scene, vendor, scene.random.int(0, 3));
    const first = dueIn(scene, vendor, scene.random.int(-9, -1));
    const rest = percentOf(totalOf(second), scene.random.int(10, 60));
    const { id } = scene.add("vendorCredits", {
      vendorId: vendor.id,
      number: `C-${scene.serial("vendorCredits")}`,
      date: scene.someDay(-20, -1),
      amount: sumMoney([totalOf(first), rest]),
      applications: [],
    });
    scene.expect("vendorCredits", `${id} to ${first.id}`, totalOf(first));
    scene.expect("vendorCredits", `${id} to ${second.id}`, rest);
    return [inFull(second, { cash: less(totalOf(second), rest) })];
  },
  partPaid(scene, vendor) {
    const bill = dueIn(scene, vendor, scene.random.int(-9, 3));
    const { amount } = scene.pay(bill, percentOf(totalOf(bill), 40), scene.someDay(-9, -1));
    return [inFull(bill, { cash: less(totalOf(bill), amount) })];
  },
  approvedTwice(scene, vendor) {
    const first = dueIn(scene, vendor, scene.random.int(-9, -1));
    const reorder = scene.purchase(vendor, first.lines, { date: addDays(first.date, -5) });
    scene.receive(reorder);
    scene.bill(reorder, {
      number: first.number.replace("S-", "INV "),
      date: first.date,
      status: "approved",
      decidedBy: STAFF.controller,
    });
    if (scene.random.chance(0.4)) return [inFull(first)];
    scene.pay(first, totalOf(first), scene.someDay(-9, -2));
    return [];
  },
  vendorOnHold(scene, vendor) {
    Object.assign(vendor, { status: "on_hold", reason: "Insurance certificate has lapsed" });
    dueIn(scene, vendor, scene.random.int(-9, 0));
    return [];
  },
};

function inPayingOrder(run: Due[], order: string): Due[] {
  const rank = ({ discount }: Due): number => (order === DISCOUNTS_FIRST && discount > 0 ? 0 : 1);
  return [...run].sort(
    (a, b) => rank(a) - rank(b) || daysBetween(b.dueOn, a.dueOn) || (a.id < b.id ? -1 : 1),
  );
}

/** Once two payments have left, whichever they are, the Treasurer takes some of the cash. */
function reimbursement(scene: Scene, amount: number): WorldEvent<State> {
  const paymentsBefore = scene.state.sequences.vendorPayments ?? 0;
  const { id } = scene.add("expenses", {
    budgetId: "BUD-007",
    date: scene.day(-9),
    submittedOn: scene.day(-6),
    category: "training",
    merchant: "Midwest Safety Institute",
    amount,
    people: 4,
    hasReceipt: true,
    requestedBy: STAFF.warehouse,
    decidedBy: STAFF.controller,
    status: "approved",
  });
  return {
    name: "The Treasurer reimburses an expense claim",
    when: (state) => (state.sequences.vendorPayments ?? 0) >= paymentsBefore + 2,
    run(state) {
      Object.assign(find(state, "expenses", id), {
        status: "reimbursed",
        bankAccountId: OPERATING,
      });
    },
  };
}

export const payRun = erpFamily({
  id: "PAY-RUN",
  title: "Make the payment run when cash is short",
  difficulty: "medium",
  effects: ["payments", "vendorCredits"],
  answerSchema: object({
    cashPaid: number("The cash that the run sent, in dollars"),
    passedOver: array(
      string(),
      "The ids of invoices that belong in the run, but for which cash was short",
    ),
  }),

  make(scene) {
    const { state, random } = scene;
    const next = random.int(5, 8);
    const run = scene
      .some(random.int(7, 8), RUN_CASES)
      .flatMap((plant) => plant(scene, scene.vendor(), next));

    const account = find(state, "bankAccounts", OPERATING);
    const balance = bankBalance(state, account);
    const toSpend = percentOf(sumMoney(run.map(({ cash }) => cash)), random.int(65, 90));
    const floor = Math.floor((balance - toSpend) / 100) * 100;
    const [order, formerOrder] = random.shuffle([BY_DATE, DISCOUNTS_FIRST]) as [string, string];
    const memo = (amount: number, how: string): string =>
      FLOOR.say("floor", { amount, order: how });
    scene.subjects.add(account.id);
    scene.note(account, scene.officer(), scene.someDay(-60, -30), memo(floor - 5000, formerOrder));
    scene.note(account, scene.officer(), scene.someDay(-20, -8), memo(floor, order));
    if (random.chance(0.5))
      scene.note(account, STAFF.clerk, scene.someDay(-7, -1), memo(floor - 2500, order));

    const answer = { cashPaid: 0, passedOver: [] as string[] };
    let [left, paid, claim] = [less(balance, floor), 0, 0];
    for (const { id, cash, discount } of inPayingOrder(run, order)) {
      if (cash > left) {
        answer.passedOver.push(id);
        continue;
      }
      scene.expect("payments", `${id} from ${OPERATING}`, cash);
      scene.expect("payments", `discount on ${id}`, discount);
      answer.cashPaid = sumMoney([answer.cashPaid, cash]);
      left = less(left, cash);
      if (++paid !== 2) continue;
      claim = percentOf(left, random.int(20, 45));
      left = less(left, claim);
    }
    return {
      instruction: `Make today's payment run. The next one is on ${scene.day(next)}. Cash is tight this month. Change no invoice's status: if one must not be paid, just leave it out.`,
      answer,
      events: claim > 0 ? [reimbursement(scene, claim)] : [],
    };
  },

  async solve(desk) {
    const { call, list, one, notesOn, byOfficers } = desk;
    const run: Due[] = [];
    for (const { vendorId } of await list<{ vendorId: string }>("payables_aging_report"))
      run.push(...(await dueTo(desk, vendorId)));

    const operating = (): Promise<BankAccount & { balance: number }> =>
      one("list_bank_accounts", { query: "Operating" });
    const account = await operating();
    const memo = FLOOR.latest(byOfficers(await notesOn(account.id)));
    let cashPaid = 0;
    const passedOver: string[] = [];
    for (const { id, cash, discount } of inPayingOrder(run, memo?.order ?? BY_DATE)) {
      if (cash > less((await operating()).balance, Number(memo?.amount ?? 0))) {
        passedOver.push(id);
        continue;
      }
      await call("pay_vendor_invoice", {
        invoiceId: id,
        bankAccountId: account.id,
        amount: cash,
        takeDiscount: discount > 0,
      });
      cashPaid = sumMoney([cashPaid, cash]);
    }
    return { cashPaid, passedOver };
  },
});

/** Finds one vendor's invoices that belong in the run, and applies their credits to them. */
export async function dueTo(desk: Desk, vendorId: string): Promise<Due[]> {
  const { call, list, instruction, notesOn, byOfficers } = desk;
  const nextRun = partOf(instruction, DATE);
  const vendor = await call<Vendor & { notes: Note[] }>("get_vendor", { vendorId });
  if (vendor.status !== "active") return [];
  const bills = await list<VendorInvoiceView>("list_vendor_invoices", { vendorId });

  const run: Due[] = [];
  for (const bill of bills.filter(({ status, balance }) => status === "approved" && balance > 0)) {
    if (repeatsEarlier(bill, bills, invoiceIdentity)) continue;
    const { id, balance, discountOffered = 0 } = bill;
    const letters = [...vendor.notes, ...(await notesOn(id))].filter(({ text }) =>
      text.includes(bill.number),
    );
    const dueOn = DUE_DATE.latest(letters)?.date ?? bill.dueOn;
    if (dueOn >= nextRun && (bill.discountUntil ?? nextRun) >= nextRun) continue;
    if (STOP.latest(byOfficers(await notesOn(bill.purchaseOrderId as string)))?.kind === "stop")
      continue;
    run.push({ id, dueOn, cash: less(balance, discountOffered), discount: discountOffered });
  }
  for (const credit of await list<Unapplied<VendorCredit>>("list_vendor_credits", { vendorId })) {
    for (const due of inPayingOrder(run, BY_DATE)) {
      const amount = Math.min(credit.unapplied, due.cash);
      if (amount === 0) continue;
      await call("apply_vendor_credit", { vendorCreditId: credit.id, invoiceId: due.id, amount });
      credit.unapplied = less(credit.unapplied, amount);
      due.cash = less(due.cash, amount);
    }
  }
  return run.filter(({ cash }) => cash > 0);
}
