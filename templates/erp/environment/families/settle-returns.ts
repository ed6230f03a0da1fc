// Whether a return is taken, where it goes and what it earns each turn on a different note.

import { array, number, object, string, sumMoney } from "@burn0/silo";
import { addDays, daysBetween } from "../domain/dates.js";
import type { CustomerInvoiceView } from "../domain/receivables.js";
import { less, percentOf, totalOf, valueOf } from "../domain/totals.js";
import type { Note } from "../records/company.js";
import type { Warehouse } from "../records/inventory.js";
import type { CreditMemo } from "../records/receivables.js";
import type { Customer, CustomerReturn, Shipment } from "../records/sales.js";
import { QUARANTINE, STAFF, WAREHOUSES } from "./shared/books.js";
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

type Outcome = "rejected" | "defective" | "withFee" | "withoutFee";
type Sale = { customer: Customer; shipment: Shipment; request: CustomerReturn };

/** `days` run from the recorded delivery to the request, whose cause is not_needed unless changed. */
type Case = { days: number[]; plant(scene: Scene, sale: Sale, days: number): Outcome };

const CASES: Record<string, Case> = {
  edgeOfWindow: {
    days: [29, 30, 31],
    plant: (_, __, days) => (days > 30 ? "rejected" : "withFee"),
  },
  contractWindow: {
    days: [22, 27, 38, 44],
    plant(scene, { customer }, days) {
      const [former, latest] = scene.random.shuffle([20, 45]) as [number, number];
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
        WINDOW.say("agreed", { days: latest }),
      );
      return days > latest ? "rejected" : "withFee";
    },
  },
  waiver: {
    days: [8, 15, 26],
    plant(scene, { customer }) {
      const restoredBy = scene.random.pick([STAFF.controller, STAFF.service]);
      scene.note(customer, scene.officer(), scene.someDay(-160, -120), FEE.say("waived", {}));
      scene.note(customer, restoredBy, scene.someDay(-110, -70), FEE.say("restored", {}));
      return restoredBy === STAFF.controller ? "withFee" : "withoutFee";
    },
  },
  waiverBySomeone: {
    days: [8, 15, 26],
    plant(scene, { customer }) {
      const author = scene.random.pick([STAFF.cfo, STAFF.sales]);
      scene.note(customer, author, scene.someDay(-60, -10), FEE.say("waived", {}));
      return author === STAFF.cfo ? "withoutFee" : "withFee";
    },
  },
  nothingWrong: {
    days: [12, 24, 36],
    plant(scene, { request }, days) {
      request.cause = "defective";
      scene.note(request, STAFF.warehouse, scene.day(-1), INSPECTION.say("sound", {}));
      return days > 30 ? "rejected" : "withFee";
    },
  },
  faultyAfterAll: {
    days: [20, 41, 55],
    plant(scene, { request }) {
      if (scene.random.chance(0.5))
        scene.note(request, STAFF.warehouse, scene.day(-2), INSPECTION.say("sound", {}));
      scene.note(request, STAFF.warehouse, scene.day(-1), INSPECTION.say("faulty", {}));
      return "defective";
    },
  },
  deliveredAnotherDay: {
    days: [29, 30, 32, 34],
    plant(scene, { shipment }, days) {
      const date = addDays(shipment.deliveredOn as string, days > 30 ? 4 : -2);
      scene.note(shipment, STAFF.service, scene.someDay(-20, -8), DELIVERY.say("signed", { date }));
      return days > 30 ? "withFee" : "rejected";
    },
  },
};

export type Settled = { credited: number; refused: string[] };

export const SETTLED = {
  credited: number("The total of the credit memos that you issued, in dollars"),
  refused: array(string(), "The ids of the returns that you rejected"),
};

export function plantReturns(scene: Scene, count: number): Settled {
  const { state, random } = scene;
  const settled: Settled = { credited: 0, refused: [] };
  for (const one of scene.some(count, CASES)) {
    const [customer, days, date] = [scene.customer(), random.pick(one.days), scene.someDay(-6, -3)];
    const sold = scene.atList(scene.item());
    const shippedOn = addDays(date, -days - 3);
    const invoice = scene.deliver(
      scene.sell(customer, [sold], shippedOn),
      shippedOn,
      random.pick(WAREHOUSES),
    );
    const paid = percentOf(totalOf(invoice), random.pick([0, 0, 90, 100]));
    if (paid) scene.collect(invoice, paid, addDays(shippedOn, 1));
    const { itemId } = sold;
    const quantity = random.int(3, 9);
    const request = scene.add("customerReturns", {
      invoiceId: invoice.id,
      date,
      lines: [{ itemId, quantity }],
      cause: "not_needed",
      requestedBy: STAFF.service,
      status: "submitted",
    });
    const shipment = state.shipments[invoice.shipmentId] as Shipment;
    const outcome = one.plant(scene, { customer, shipment, request }, days);

    scene.expect("returns", `${request.id} ${outcome === "rejected" ? outcome : "accepted"}`);
    if (outcome === "rejected") {
      settled.refused.push(request.id);
      continue;
    }
    const goods = valueOf([{ ...sold, quantity }]);
    const net = less(
      goods,
      outcome === "withFee" ? percentOf(goods, state.company.restockingFeePercent) : 0,
    );
    const credit = sumMoney([net, percentOf(net, invoice.taxPercent)]);
    scene.expect(
      "stock",
      `${itemId} in ${outcome === "defective" ? QUARANTINE : shipment.warehouseId}`,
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
    if (!defective && daysBetween(deliveredOn, request.date) > window) {
      await call("reject_customer_return", { returnId, reason: "Asked for too late" });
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
  difficulty: "hard",
  effects: ["returns", "stock", "creditMemos"],
  answerSchema: object(SETTLED),
  make: (scene) => ({
    instruction: RETURNS_REQUEST,
    answer: plantReturns(scene, scene.random.int(5, 6)),
  }),
  solve: seeReturnsThrough,
});
