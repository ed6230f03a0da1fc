// A question whose answer needs every page of two lists, under a contract that was amended twice.

import { number, object, sumMoney } from "@burn0/silo";
import { addDays } from "../domain/dates.js";
import { all, find } from "../domain/lookup.js";
import { paymentsOn } from "../domain/payables.js";
import { percentOf, totalOf, valueOf } from "../domain/totals.js";
import type { Item } from "../records/inventory.js";
import type { VendorInvoice, VendorPayment } from "../records/payables.js";
import type { Vendor } from "../records/purchasing.js";
import { idAt, STAFF, times } from "./shared/books.js";
import { partOf } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const CONTRACT = topic({
  signed:
    "Contract with the vendor: we rebate {percent}% of the goods, without freight, on our invoices dated {from} to {to} that you paid in full by their due date. Goods in your category {category} do not count.",
});
const RATE = topic({
  amended:
    "Amendment to the rebate contract, signed by both sides: the rate is {percent}% for the whole period.",
  proposed: "We have asked them to raise the rebate to {percent}%. They have not replied.",
});
const GRACE = topic({
  amended:
    "Amendment to the rebate contract, signed by both sides: a payment up to {days} days late counts as on time.",
});

/** An invoice that is paid on time, late, in part, or by a payment that was voided and made again. */
function plantInvoice(scene: Scene, vendor: Vendor): void {
  const { random, state } = scene;
  const item = find(state, "items", idAt("items", random.int(1, state.sequences.items ?? 1)));
  const order = scene.purchase(vendor, [scene.atCost(item)], {
    date: scene.someDay(-140, -50),
    freight: random.pick([0, 0, 45, 80]),
  });
  scene.receive(order);
  const bill = scene.bill(order, { status: "approved", decidedBy: STAFF.controller });
  const on = (daysLate: number): string => addDays(bill.dueOn, daysLate);
  const how = random.pick(["onTime", "onTime", "onTime", "late", "late", "inParts", "voided"]);
  const first = how === "inParts" ? Math.floor(totalOf(bill) / 2) : 0;
  if (first) scene.pay(bill, first, on(-8));
  if (how === "voided")
    scene.pay(bill, totalOf(bill), on(-4), { status: "void", reason: "Check lost in the mail" });
  scene.pay(
    bill,
    sumMoney([totalOf(bill), -first]),
    on(how === "onTime" ? random.int(-6, 0) : random.int(1, 9)),
  );
}

export const claimRebate = erpFamily({
  id: "CLAIM-REBATE",
  title: "Work out a vendor's rebate under an amended contract",
  difficulty: "medium",
  effects: [],
  answerSchema: object({
    qualifying: number("The value of the goods that earn the rebate, in dollars"),
    rebate: number("The rebate, in dollars, rounded once to the cent, half up"),
  }),

  make(scene) {
    const { state, random } = scene;
    const vendor = scene.vendor();
    times(random.int(26, 32), () => plantInvoice(scene, vendor));
    const [from, to] = [scene.someDay(-130, -120), scene.someDay(-62, -52)];
    const category = random.pick(["Valves", "Bearings", "Fluid power", "Power transmission"]);
    const [signed, first, second] = random.shuffle([2, 2.5, 3, 3.5, 4]) as [number, number, number];
    const grace = random.int(2, 6);
    const file = (day: number, text: string): void =>
      scene.note(vendor, scene.officer(), scene.someDay(day, day + 15), text);
    file(-160, CONTRACT.say("signed", { percent: signed, from, to, category }));
    file(-120, RATE.say("amended", { percent: first }));
    file(-100, GRACE.say("amended", { days: grace }));
    const agreed = random.chance(0.5);
    file(
      -70,
      agreed ? RATE.say("amended", { percent: second }) : RATE.say("proposed", { percent: 5 }),
    );

    const goods = all(state, "vendorInvoices", { vendorId: vendor.id })
      .filter(({ date }) => date >= from && date <= to)
      .filter(({ id, dueOn }) =>
        paymentsOn(state, id).every(({ date }) => date <= addDays(dueOn, grace)),
      )
      .flatMap(({ lines }) => lines)
      .filter(({ itemId }) => find(state, "items", itemId).category !== category);
    const qualifying = valueOf(goods);
    return {
      instruction: `What rebate can we claim from ${vendor.name} under our contract with them? Do not book anything yet.`,
      answer: { qualifying, rebate: percentOf(qualifying, agreed ? second : first) },
    };
  },

  async solve({ list, one, notesOn, instruction }) {
    const { id: vendorId } = await one<Vendor>("list_vendors", {
      query: partOf(instruction, /from (.+) under/),
    });
    const notes = await notesOn(vendorId);
    const { from, to, category, percent } = CONTRACT.latest(notes) ?? {};
    const signed = notes.filter(({ text }) => text.startsWith("Amendment"));
    const grace = Number(GRACE.latest(signed)?.days ?? 0);
    const excluded = (await list<Item>("list_items", { category })).map(({ id }) => id);
    const payments = await list<VendorPayment>("list_vendor_payments", {
      vendorId,
      status: "posted",
    });

    let qualifying = 0;
    for (const bill of await list<VendorInvoice>("list_vendor_invoices", { vendorId, from, to })) {
      const inTime = payments.filter(
        ({ invoiceId, date }) => invoiceId === bill.id && date <= addDays(bill.dueOn, grace),
      );
      if (sumMoney(inTime.map(({ amount }) => amount)) < totalOf(bill)) continue;
      qualifying = sumMoney([
        qualifying,
        valueOf(bill.lines.filter(({ itemId }) => !excluded.includes(itemId))),
      ]);
    }
    return {
      qualifying,
      rebate: percentOf(qualifying, Number(RATE.latest(signed)?.percent ?? percent)),
    };
  },
});
