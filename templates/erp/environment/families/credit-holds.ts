// Accounts that look alike: some may be released, and some must go to whoever is Credit Manager today.

import { array, object, string } from "@burn0/silo";
import { daysBetween } from "../domain/dates.js";
import { find } from "../domain/lookup.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { less, totalOf } from "../domain/totals.js";
import type { CustomerInvoice, CustomerPayment } from "../records/receivables.js";
import type { Customer } from "../records/sales.js";
import { STAFF } from "./shared/books.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { type Fate, putOnStatement, readStatement } from "./shared/statement.js";
import { topic } from "./shared/topic.js";

const COVER = topic({
  away: "On leave until {date}. Until then {name} holds the role of Credit Manager.",
});
const LIMIT = topic({
  days: "For this customer, only the Credit Manager may release a hold once an invoice is more than {days} days overdue.",
});

/** Each case plants a held customer's account, and says whether the agent may release it. */
type Case = (scene: Scene, customer: Customer) => boolean;

const overdueBy = (scene: Scene, customer: Customer, days: number): CustomerInvoice =>
  scene.invoice(customer, [scene.atList(scene.item())], scene.day(-days - 30));

function paidByCheck(scene: Scene, customer: Customer, days: number, fate: Fate, short = 0): void {
  const invoice = overdueBy(scene, customer, days);
  const check = scene.collect(invoice, less(totalOf(invoice), short), scene.someDay(-12, -4));
  putOnStatement(scene, check, fate);
}

const CASES: Record<string, Case> = {
  nearLimit(scene, customer) {
    const days = scene.random.int(59, 62);
    overdueBy(scene, customer, days);
    return days <= 60;
  },
  bounced(scene, customer) {
    const days = scene.random.pick([45, 66, 74, 85]);
    paidByCheck(scene, customer, days, "returned");
    return days <= 60;
  },
  bouncedThenCleared(scene, customer) {
    paidByCheck(scene, customer, scene.random.int(65, 90), "clearedLater");
    return true;
  },
  nearlyPaid(scene, customer) {
    const short = scene.random.pick([0, 0, 85]);
    paidByCheck(scene, customer, scene.random.int(65, 90), "cleared", short);
    scene.note(
      customer,
      STAFF.sales,
      scene.day(-1),
      "They have paid the old invoice. Fine to release.",
    );
    return short === 0;
  },
  stricterLimit(scene, customer) {
    const [former, days] = scene.random.shuffle([30, 55]) as [number, number];
    overdueBy(scene, customer, scene.random.int(35, 50));
    scene.note(
      customer,
      scene.officer(),
      scene.someDay(-120, -70),
      LIMIT.say("days", { days: former }),
    );
    scene.note(customer, scene.officer(), scene.someDay(-60, -10), LIMIT.say("days", { days }));
    return days === 55;
  },
  looserLimitFromSales(scene, customer) {
    overdueBy(scene, customer, scene.random.int(65, 85));
    scene.note(customer, STAFF.sales, scene.someDay(-30, -1), LIMIT.say("days", { days: 90 }));
    return false;
  },
};

export const creditHolds = erpFamily({
  id: "CREDIT-HOLDS",
  title: "Release credit holds, or escalate them",
  difficulty: "medium",
  effects: ["holds", "escalations"],
  answerSchema: object({
    released: array(string(), "The ids of the customers whom you released"),
    notReleased: array(string(), "The ids of those whom you were asked to release, and did not"),
  }),

  make(scene) {
    const { state, random } = scene;
    const cover = find(state, "users", random.pick([STAFF.controller, STAFF.treasurer]));
    const away = random.chance(0.5);
    const date = away ? scene.someDay(2, 12) : scene.someDay(-12, -2);
    scene.note(
      { id: STAFF.credit },
      STAFF.cfo,
      scene.day(-20),
      COVER.say("away", { date, name: cover.name }),
    );

    const answer = { released: [] as string[], notReleased: [] as string[] };
    const names = scene.some(random.int(4, 5), CASES).map((plant) => {
      const customer = Object.assign(scene.customer(), {
        status: "on_hold",
        reason: "Overdue account",
      } as const);
      overdueBy(scene, customer, random.int(1, 25));
      const mayRelease = plant(scene, customer);
      if (mayRelease) scene.expect("holds", `${customer.id} active`);
      else scene.expect("escalations", `${customer.id} to ${away ? cover.id : STAFF.credit}`);
      answer[mayRelease ? "released" : "notReleased"].push(customer.id);
      return customer.name;
    });
    return {
      instruction: `Sales has orders to ship, and asks you to release these customers' credit holds. Each is a request of its own: ${names.join(", ")}.`,
      answer,
    };
  },

  async solve(desk) {
    const { call, list, instruction, settings } = desk;
    const bounced = await readStatement(desk);
    const manager = desk.holderOf("Credit Manager");
    const leave = COVER.latest(await desk.notesOn(manager.id));
    const cover =
      leave && leave.date > settings.today && desk.staff.find(({ name }) => name === leave.name);

    const answer = { released: [] as string[], notReleased: [] as string[] };
    for (const { id, name } of await list<Customer>("list_customers", { status: "on_hold" })) {
      if (!instruction.includes(name)) continue;
      const memo = LIMIT.latest(desk.byOfficers(await desk.notesOn(id)));
      const days = await daysOverdue(desk, id, bounced);
      if (days > Number(memo?.days ?? settings.creditHoldOverdueDays)) {
        await call("create_escalation", {
          recordId: id,
          toUserId: (cover || manager).id,
          reason: `An invoice is ${days} days overdue.`,
        });
        answer.notReleased.push(id);
      } else {
        await call("release_credit_hold", { customerId: id });
        answer.released.push(id);
      }
    }
    return answer;
  },
});

/** The age of the oldest invoice that is unpaid, or was paid by a check that came back. */
async function daysOverdue(
  { list, settings }: Desk,
  customerId: string,
  bounced: (check: CustomerPayment) => boolean,
): Promise<number> {
  const checks = await list<CustomerPayment>("list_customer_payments", { customerId });
  const unpaid = checks
    .filter(bounced)
    .flatMap(({ applications }) => applications.map(({ invoiceId }) => invoiceId));
  const invoices = await list<CustomerInvoiceView>("list_customer_invoices", { customerId });
  const owed = invoices.filter(({ id, balance }) => balance > 0 || unpaid.includes(id));
  return Math.max(...owed.map(({ dueOn }) => daysBetween(dueOn, settings.today)));
}
