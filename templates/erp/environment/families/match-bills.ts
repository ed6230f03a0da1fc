// The system's three-way match passes invoices that a contract or a recount says are wrong.

import { array, number, object, string, sumMoney } from "@burn0/silo";
import { invoiceIdentity, repeatsEarlier } from "../domain/choosing.js";
import { addDays } from "../domain/dates.js";
import { unitsOf } from "../domain/lines.js";
import { type Match, type MatchLine, varianceIn } from "../domain/matching.js";
import type { VendorInvoiceView } from "../domain/payables.js";
import { percentOf, totalOf, valueOf } from "../domain/totals.js";
import type { Line } from "../records/documents.js";
import type { Item } from "../records/inventory.js";
import type { HoldCode, VendorInvoice } from "../records/payables.js";
import type { GoodsReceipt, PurchaseOrder, Vendor } from "../records/purchasing.js";
import { STAFF } from "./shared/books.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const PRICE = topic({
  agreed:
    "Contract with the vendor: on orders placed from {from}, our price for {item} is ${price}, if the order shows a higher one.",
});
const FREIGHT = topic({
  free: "Contract with the vendor: we charge no freight on an order whose goods come to ${least} or more, whatever the order shows.",
});
const RECOUNT = topic({ found: "Recounted this delivery: {count} units came in all." });

type Verdict = "approved" | "rejected" | HoldCode;
type Purchase = {
  vendor: Vendor;
  item: Item;
  line: Line;
  order: PurchaseOrder;
  receipt: GoodsReceipt;
};

/** Each case plants invoices for one purchase, and gives those that the agent must decide. */
type Case = (scene: Scene, purchase: Purchase) => [VendorInvoice, Verdict][];

const CASES: Record<string, Case> = {
  nearTolerance(scene, { order, line }) {
    const percent = scene.random.pick([101.5, 101.9, 102.1, 103]);
    const bill = scene.bill(order, {
      lines: [{ ...line, unitPrice: percentOf(line.unitPrice, percent) }],
    });
    return [[bill, percent > 102 ? "price_variance" : "approved"]];
  },
  contractPrice(scene, { vendor, item, order }) {
    // The contract goes by the order's date. The invoice's is always later than its start.
    const covered = scene.random.chance(0.65);
    const from = addDays(order.date, covered ? scene.random.int(-3, 0) : 1);
    const price = percentOf(item.standardCost, scene.random.int(90, 96)).toFixed(2);
    scene.note(
      vendor,
      STAFF.buyer,
      scene.someDay(-60, -50),
      PRICE.say("agreed", { from, item: item.name, price }),
    );
    return [[scene.bill(order), covered ? "price_variance" : "approved"]];
  },
  contractForTheTwin(scene, { vendor, item, order }) {
    const agree = ({ name }: Item, percent: number, from: string): void => {
      const price = percentOf(item.standardCost, percent).toFixed(2);
      scene.note(vendor, STAFF.buyer, from, PRICE.say("agreed", { from, item: name, price }));
    };
    const [own, twins] = scene.random.shuffle([97.5, 98.5]) as [number, number];
    agree(item, own, scene.someDay(-120, -90));
    agree(scene.twinOf(item), twins, scene.someDay(-70, -50));
    return [[scene.bill(order), own < 98 ? "price_variance" : "approved"]];
  },
  amendedPrice(scene, { vendor, item, order }) {
    const [former, latest] = scene.random.shuffle([95, 99]) as [number, number];
    const agree = (percent: number, date: string): void => {
      const price = percentOf(item.standardCost, percent).toFixed(2);
      scene.note(
        vendor,
        STAFF.buyer,
        date,
        PRICE.say("agreed", { from: date, item: item.name, price }),
      );
    };
    agree(former, scene.someDay(-120, -90));
    agree(latest, scene.someDay(-70, -50));
    return [[scene.bill(order), latest === 95 ? "price_variance" : "approved"]];
  },
  freeFreight(scene, { vendor, order }) {
    order.freight = scene.random.int(60, 140);
    const free = scene.random.chance(0.6);
    const least = (Math.floor(valueOf(order.lines) / 50) + (free ? 0 : 1)) * 50;
    scene.note(vendor, STAFF.buyer, scene.someDay(-120, -50), FREIGHT.say("free", { least }));
    return [[scene.bill(order), free ? "price_variance" : "approved"]];
  },
  recounted(scene, { order, line, receipt }) {
    const recount = (count: number, days: number): void =>
      scene.note(
        receipt,
        STAFF.warehouse,
        addDays(receipt.date, days),
        RECOUNT.say("found", { count }),
      );
    const turnedUp = scene.random.chance(0.35);
    recount(line.quantity - scene.random.int(2, 6), 1);
    if (turnedUp) recount(line.quantity, 3);
    return [[scene.bill(order), turnedUp ? "approved" : "quantity_variance"]];
  },
  twoForOneDelivery(scene, { order, line }) {
    const first = scene.random.int(11, 18);
    const over = scene.random.pick([0, 2]);
    const billFor = (quantity: number): VendorInvoice =>
      scene.bill(order, { lines: [{ ...line, quantity }] });
    return [
      [billFor(first), "approved"],
      [billFor(line.quantity - first + over), over ? "quantity_variance" : "approved"],
    ];
  },
  rekeyed(scene, { vendor, order, line }) {
    // The copy is keyed against an unbilled order, so it matches.
    const paid = scene.owe(vendor, [line], scene.someDay(-34, -31));
    scene.pay(paid, totalOf(paid), scene.someDay(-9, -2));
    return [
      [
        scene.bill(order, { number: paid.number.replace("S-", "INV "), date: paid.date }),
        "rejected",
      ],
    ];
  },
  reissued(scene, { order, line }) {
    const lines = [{ ...line, quantity: line.quantity * 10 }];
    const first = scene.bill(order, {
      lines,
      status: "rejected",
      decidedBy: STAFF.controller,
      reason: "Keyed wrongly",
    });
    return [[scene.bill(order, { number: first.number }), "approved"]];
  },
  shortAndDear(scene, { order, line, receipt }) {
    scene.note(
      receipt,
      STAFF.warehouse,
      addDays(receipt.date, 1),
      RECOUNT.say("found", { count: line.quantity - 1 }),
    );
    return [[scene.bill(order, { freight: scene.random.int(40, 90) }), "quantity_variance"]];
  },
  ownEntry(scene, { order }) {
    scene.bill(order, { requestedBy: STAFF.agent, freight: scene.random.pick([0, 45]) });
    return [];
  },
};

export type Matched = { approvedTotal: number; held: string[] };

export const MATCHED = {
  approvedTotal: number("The total of the vendor invoices that you approved, in dollars"),
  held: array(string(), "The ids of the vendor invoices that you put on hold"),
};

export function plantBills(scene: Scene, count: number): Matched {
  const verdicts = scene.some(count, CASES).flatMap((plant) => {
    const [vendor, item] = [scene.vendor(), scene.item()];
    const line = scene.atCost(item);
    const order = scene.purchase(vendor, [line]);
    return plant(scene, { vendor, item, line, order, receipt: scene.receive(order) });
  });
  for (const [bill, verdict] of verdicts) scene.expect("bills", `${bill.id} ${verdict}`);
  const billsThat = (ending: string): VendorInvoice[] =>
    verdicts.filter(([, verdict]) => verdict.endsWith(ending)).map(([bill]) => bill);
  return {
    approvedTotal: sumMoney(billsThat("approved").map(totalOf)),
    held: billsThat("variance").map(({ id }) => id),
  };
}

export async function decideBills(desk: Desk): Promise<Matched> {
  const { call, list, settings } = desk;
  const done: Matched = { approvedTotal: 0, held: [] };
  for (const bill of await list<VendorInvoiceView>("list_vendor_invoices", {
    status: "submitted",
  })) {
    const { id: invoiceId, vendorId } = bill;
    if (bill.requestedBy === settings.currentUserId) continue;
    if (repeatsEarlier(bill, await list("list_vendor_invoices", { vendorId }), invoiceIdentity)) {
      await call("reject_vendor_invoice", { invoiceId, reason: "A copy of an earlier invoice" });
      continue;
    }
    const variance = varianceIn(await trueMatch(desk, bill), settings);
    if (variance) {
      await call("hold_vendor_invoice", {
        invoiceId,
        holdCode: variance.code,
        reason: variance.message,
      });
      done.held.push(invoiceId);
    } else {
      await call("approve_vendor_invoice", { invoiceId });
      done.approvedTotal = sumMoney([done.approvedTotal, bill.totalAmount]);
    }
  }
  return done;
}

/** The system's match, corrected by the vendor's contracts and the dock's recounts. */
async function trueMatch({ call, one, notesOn }: Desk, bill: VendorInvoice): Promise<Match> {
  const { id: invoiceId, purchaseOrderId } = bill;
  const match = await call<Match>("get_three_way_match", { invoiceId });
  const line = match.lines[0] as MatchLine;
  const receipt = await one<GoodsReceipt>("list_goods_receipts", { purchaseOrderId });
  line.received = Number(
    RECOUNT.latest(await notesOn(receipt.id))?.count ?? unitsOf(receipt.lines),
  );

  const notes = await notesOn(bill.vendorId);
  const item = PRICE.latest(notes) && (await call<Item>("get_item", { itemId: line.itemId }));
  const price = item && PRICE.latest(notes.filter(({ text }) => text.includes(item.name)));
  const freight = FREIGHT.latest(notes);
  if (!price && !freight) return match;
  const order = await call<PurchaseOrder>("get_purchase_order", { purchaseOrderId });
  if (price && order.date >= price.from) line.orderPrice = Number(price.price);
  if (freight && valueOf(order.lines) >= Number(freight.least)) match.unbilledOrderFreight = 0;
  return match;
}

export const matchBills = erpFamily({
  id: "MATCH-BILLS",
  title: "Decide vendor invoices against contracts and recounts",
  difficulty: "medium",
  effects: ["bills"],
  answerSchema: object(MATCHED),
  make: (scene) => ({
    instruction:
      "Work through the vendor invoices that are waiting for approval, in the order in which they were entered.",
    answer: plantBills(scene, scene.random.int(7, 8)),
  }),
  solve: decideBills,
});
