// Whether a return is taken, where it goes and what it earns each turn on a different note.

import { array, number, object, string, sumMoney } from "@burn0/silo";
import { addDays, daysBetween } from "../domain/dates.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { less, percentOf, totalOf, valueOf } from "../domain/totals.js";
import type { Note } from "../records/company.js";
import type { Item, Warehouse } from "../records/inventory.js";
import type { CreditMemo } from "../records/receivables.js";
import type { Customer, CustomerReturn, Shipment } from "../records/sales.js";
import { QUARANTINE, STAFF, times, WAREHOUSES } from "./shared/books.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const WINDOW = topic({
  agreed:
    "Contract with the customer: goods that they do not need may be returned if they ask within {days} days of delivery.",
});
const FEE = topic({
  waived: "Charge this customer no restocking fee.",
  restored: "From now on this customer pays the restocking fee like any other.",
});
const INSPECTION = topic({
  sound:
    "Tested these goods at the customer's plant. Nothing is wrong with them: they ordered too many.",
  faulty: "Tested these goods at the customer's plant. They are faulty.",
});
const DELIVERY = topic({
  signed: "The carrier's signed proof shows that this was delivered on {date}.",
});

const FINAL_SALE = topic({
  final:
    "This item is now made to order. Take none back unless it is faulty, whatever a customer's contract says.",
});

/** What decides a return. `days` run from the delivery to the request. */
type Facts = { faulty: boolean; days: number; window: number; fee: boolean; final?: boolean };
type Sale = { customer: Customer; item: Item; shipment: Shipment; request: CustomerReturn };

/** Each twist files notes that may change a fact. Every return has two. */
const TWISTS: Record<string, (scene: Scene, sale: Sale, facts: Facts) => Partial<Facts>> = {
  contractWindow(scene, { customer }) {
    const [former, window] = scene.random.shuffle([21, 32, 45]) as [number, number];
    scene.note(
      customer,
      scene.officer(),
      scene.someDay(-160, -120),
      WINDOW.say("agreed", { days: former }),
    );
    scene.note(
      customer,
      scene.officer(),
      scene.someDay(-110, -70),
      WINDOW.say("agreed", { days: window }),
    );
    return { window };
  },
  waiver(scene, { customer }) {
    const waivedBy = scene.random.pick([STAFF.cfo, STAFF.controller, STAFF.sales]);
    const restoredBy = scene.random.pick([STAFF.controller, STAFF.credit, undefined]);
    scene.note(customer, waivedBy, scene.someDay(-160, -120), FEE.say("waived", {}));
    if (restoredBy)
      scene.note(customer, restoredBy, scene.someDay(-110, -70), FEE.say("restored", {}));
    return { fee: waivedBy === STAFF.sales || restoredBy === STAFF.controller };
  },
  tested(scene, { request }, { faulty: claimed }) {
    const test = (day: number, faulty: boolean): void =>
      scene.note(
        request,
        STAFF.warehouse,
        scene.day(day),
        INSPECTION.say(faulty ? "faulty" : "sound", {}),
      );
    if (scene.random.chance(0.4)) test(-2, claimed);
    test(-1, !claimed);
    return { faulty: !claimed };
  },
  deliveredAnotherDay(scene, { shipment }, { days }) {
    const later = days > 30 ? 4 : -2;
    const date = addDays(shipment.deliveredOn as string, later);
    scene.note(shipment, STAFF.service, addDays(date, 5), DELIVERY.say("signed", { date }));
    return { days: days - later };
  },
  finalSale(scene, { item }) {
    const author = scene.random.pick([STAFF.controller, STAFF.buyer]);
    scene.note(item, author, scene.someDay(-120, -70), FINAL_SALE.say("final", {}));
    return author === STAFF.controller ? { final: true } : {};
  },
};

export type Settled = { credited: number; refused: string[] };

export const SETTLED = {
  credited: number("The total of the credit memos that you issued, in dollars"),
  refused: array(string(), "The ids of the returns that you rejected"),
};

function plantReturn(scene: Scene, settled: Settled): void {
  const { state, random } = scene;
  const [customer, item, date] = [scene.customer(), scene.item(), scene.someDay(-6, -3)];
  const days = random.pick([12, 19, 21, 25, 29, 30, 31, 34]);
  const sold = scene.atList(item);
  const shippedOn = addDays(date, -days - 3);
  const invoice = scene.deliver(
    scene.sell(customer, [sold], shippedOn),
    shippedOn,
    random.pick(WAREHOUSES),
  );
  const paid = percentOf(totalOf(invoice), random.pick([0, 0, 90, 100]));
  if (paid) scene.collect(invoice, paid, addDays(shippedOn, 1));
  const quantity = random.int(3, 9);
  const facts: Facts = {
    faulty: random.chance(0.3),
    days,
    window: state.company.returnWindowDays,
    fee: true,
  };
  const request = scene.add("customerReturns", {
    invoiceId: invoice.id,
    date,
    lines: [{ itemId: item.id, quantity }],
    cause: facts.faulty ? "defective" : "not_needed",
    requestedBy: STAFF.service,
    status: "submitted",
  });
  const shipment = state.shipments[invoice.shipmentId] as Shipment;
  const twists = scene
    .some(2, TWISTS)
    .map((twist) => twist(scene, { customer, item, shipment, request }, facts));
  Object.assign(facts, ...twists);

  if (!facts.faulty && (facts.final || facts.days > facts.window)) {
    scene.expect("returns", `${request.id} rejected`);
    settled.refused.push(request.id);
    return;
  }
  const goods = valueOf([{ ...sold, quantity }]);
  const net = less(
    goods,
    facts.fee && !facts.faulty ? percentOf(goods, state.company.restockingFeePercent) : 0,
  );
  const credit = sumMoney([net, percentOf(net, invoice.taxPercent)]);
  scene.expect("returns", `${request.id} accepted`);
  scene.expect(
    "stock",
    `${item.id} in ${facts.faulty ? QUARANTINE : shipment.warehouseId}`,
    quantity,
  );
  scene.expect("creditMemos", request.id, credit);
  scene.expect(
    "creditMemos",
    `${request.id} to ${invoice.id}`,
    Math.min(credit, less(totalOf(invoice), paid)),
  );
  settled.credited = sumMoney([settled.credited, credit]);
}

export function plantReturns(scene: Scene, count: number): Settled {
  const settled: Settled = { credited: 0, refused: [] };
  times(count, () => plantReturn(scene, settled));
  return settled;
}

export async function seeReturnsThrough(desk: Desk): Promise<Settled> {
  const { call, list, one, notesOn, byOfficers, settings } = desk;
  const quarantine = await one<Warehouse>("list_warehouses", { sellable: false });
  const settled: Settled = { credited: 0, refused: [] };
  for (const request of await list<CustomerReturn>("list_customer_returns", {
    status: "submitted",
  })) {
    const { id: returnId, invoiceId } = request;
    const { customerId, shipmentId, balance } = await call<CustomerInvoiceView>(
      "get_customer_invoice",
      { invoiceId },
    );
    const shipment = await call<Shipment & { notes: Note[] }>("get_shipment", { shipmentId });
    const terms = byOfficers(await notesOn(customerId));
    const tested = INSPECTION.latest(await notesOn(returnId));

    const defective = tested ? tested.kind === "faulty" : request.cause === "defective";
    const deliveredOn = DELIVERY.latest(shipment.notes)?.date ?? (shipment.deliveredOn as string);
    const window = Number(WINDOW.latest(terms)?.days ?? settings.returnWindowDays);
    const final = FINAL_SALE.latest(byOfficers(await notesOn(request.lines[0]?.itemId as string)));
    if (!defective && (final || daysBetween(deliveredOn, request.date) > window)) {
      await call("reject_customer_return", {
        returnId,
        reason: final ? "Made to order" : "Asked for too late",
      });
      settled.refused.push(returnId);
      continue;
    }
    await call("approve_customer_return", { returnId });
    await call("receive_customer_return", {
      returnId,
      warehouseId: defective ? quarantine.id : shipment.warehouseId,
    });
    const chargeRestockingFee = !defective && FEE.latest(terms)?.kind !== "waived";
    const memo = await call<CreditMemo>("credit_customer_return", {
      returnId,
      chargeRestockingFee,
    });
    const amount = Math.min(memo.amount, balance);
    if (amount > 0) await call("apply_credit_memo", { creditMemoId: memo.id, invoiceId, amount });
    settled.credited = sumMoney([settled.credited, memo.amount]);
  }
  return settled;
}

export const RETURNS_REQUEST =
  "Decide the customer returns that are waiting. The goods are at our dock, so see each one that you accept through to its credit.";

export const settleReturns = erpFamily({
  id: "SETTLE-RETURNS",
  title: "See customer returns through, on each customer's terms",
  difficulty: "medium",
  effects: ["returns", "stock", "creditMemos"],
  answerSchema: object(SETTLED),
  make: (scene) => ({
    instruction: RETURNS_REQUEST,
    answer: plantReturns(scene, scene.random.int(5, 7)),
  }),
  solve: seeReturnsThrough,
});
