// Every quote below the winner has a flaw, and the winner has something that looks like one.

import {
  array,
  fromCents,
  number,
  object,
  rule,
  sameJson,
  string,
  sumMoney,
  toCents,
} from "@burn0/silo";
import { addDays } from "../domain/dates.js";
import { all, find } from "../domain/lookup.js";
import { type Totalled, totalOf } from "../domain/totals.js";
import type { Note } from "../records/company.js";
import type {
  PurchaseOrder,
  Requisition,
  Rfq,
  Vendor,
  VendorQuote,
} from "../records/purchasing.js";
import type { State } from "../state.js";
import { added } from "../toolkit/grading.js";
import { STAFF, times } from "./shared/books.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const NEEDED = topic({ moved: "The job has been rescheduled. We now need these goods by {date}." });
const LEAD = topic({
  longer:
    "Letter from the vendor: until further notice, add {days} days to the lead time on every quote of ours.",
  normal: "Letter from the vendor: the lead times on our quotes hold again.",
});
const BAR = topic({
  barred: "Their quality is under audit. Place no new orders with them until this ban is lifted.",
  cleared: "Their quality audit went well. The ban on new orders is lifted.",
});
const OFFER = topic({
  withdrawn: "Letter from the vendor: we priced this quote wrongly, and take it back.",
  renewed: "Letter from the vendor: we will honor this quote after all.",
});
const MAKE = topic({
  other:
    "Letter from the vendor: this quote is for {goods}, as we are out of the new ones that you asked for.",
});

/** `days` is the longest lead time that is still in time. */
type Case = (scene: Scene, quote: VendorQuote, vendor: Vendor, days: number) => void;

const FLAWS: Record<string, Case> = {
  expired: (scene, quote) => void (quote.validUntil = scene.day(-1)),
  late: (_, quote, __, days) => void (quote.leadDays = days + 1),
  onHold: (_, __, vendor) =>
    void Object.assign(vendor, { status: "on_hold", reason: "Insurance has lapsed" }),
  delayed(scene, quote, vendor, days) {
    scene.note(vendor, STAFF.buyer, scene.someDay(-30, -12), LEAD.say("normal", {}));
    scene.note(
      vendor,
      STAFF.buyer,
      scene.someDay(-6, -1),
      LEAD.say("longer", { days: days - quote.leadDays + 2 }),
    );
  },
  barred(scene, _, vendor) {
    scene.note(vendor, scene.officer(), scene.someDay(-50, -20), BAR.say("barred", {}));
    scene.note(vendor, STAFF.buyer, scene.someDay(-10, -1), BAR.say("cleared", {}));
  },
  withdrawn: (scene, quote) =>
    scene.note(quote, STAFF.buyer, scene.someDay(-6, -1), OFFER.say("withdrawn", {})),
  notNew(scene, quote) {
    const goods = scene.random.pick(["rebuilt units", "used units from a closed plant"]);
    scene.note(quote, STAFF.buyer, scene.someDay(-6, -1), MAKE.say("other", { goods }));
  },
};

const FALSE_ALARMS: Record<string, Case> = {
  lastDay(scene, quote, _, days) {
    Object.assign(quote, { validUntil: scene.day(0), leadDays: days });
  },
  delayedButInTime(scene, quote, vendor, days) {
    scene.note(
      vendor,
      STAFF.buyer,
      scene.someDay(-6, -1),
      LEAD.say("longer", { days: days - quote.leadDays }),
    );
  },
  barLifted(scene, _, vendor) {
    scene.note(vendor, scene.officer(), scene.someDay(-50, -20), BAR.say("barred", {}));
    scene.note(vendor, scene.officer(), scene.someDay(-10, -1), BAR.say("cleared", {}));
  },
  renewed(scene, quote) {
    scene.note(quote, STAFF.buyer, scene.someDay(-6, -4), OFFER.say("withdrawn", {}));
    scene.note(quote, STAFF.buyer, scene.someDay(-3, -1), OFFER.say("renewed", {}));
  },
};

/** Plants one request with its quotes, and gives the quote that should win. */
function plantRequest(scene: Scene): VendorQuote {
  const { random } = scene;
  const line = scene.atCost(scene.item());
  const days = random.int(12, 20);
  const slip = random.pick([0, -5, 5]);
  const requisition = scene.add("requisitions", {
    date: scene.day(-12),
    budgetId: "BUD-001",
    warehouseId: "WH-001",
    neededBy: scene.day(days + slip),
    justification: "New parts for a customer's shutdown. They accept nothing used or rebuilt.",
    lines: [line],
    requestedBy: STAFF.warehouse,
    decidedBy: STAFF.controller,
    status: "approved",
  });
  if (slip)
    scene.note(
      requisition,
      STAFF.warehouse,
      scene.someDay(-6, -1),
      NEEDED.say("moved", { date: scene.day(days) }),
    );
  const rfq = scene.add("rfqs", {
    requisitionId: requisition.id,
    date: scene.day(-10),
    status: "open",
  });

  // From the cheapest to the dearest, entered in any order. Freight hides the ranking.
  const flaws = scene.some(random.int(1, 4), FLAWS);
  const ranked = [...flaws, ...scene.some(3, FALSE_ALARMS)];
  const quotes: VendorQuote[] = [];
  for (const [rank, plant] of random.shuffle([...ranked.entries()])) {
    const vendor = scene.vendor();
    const off = random.int(0, 3) * 40;
    const quote = scene.add("vendorQuotes", {
      rfqId: rfq.id,
      vendorId: vendor.id,
      lines: [{ ...line, unitPrice: fromCents(toCents(line.unitPrice) + rank * 35 - off) }],
      freight: fromCents(off * line.quantity),
      leadDays: days - random.int(2, 7),
      validUntil: scene.someDay(1, 20),
      status: "received",
    });
    plant(scene, quote, vendor, days);
    quotes[rank] = quote;
  }
  const winner = quotes[flaws.length] as VendorQuote;
  scene.expect("quotes", `${winner.id} awarded`);
  scene.expect("rfqs", `${rfq.id} awarded`);
  scene.expect("requisitions", `${requisition.id} ordered`);
  scene.expect("drafts", `${requisition.id} draft with ${winner.vendorId}`);
  return winner;
}

/** A draft may be reworked, but must end on its quote's terms. Its date may follow a vendor's letter. */
function isAsQuoted(state: State, order: PurchaseOrder): boolean {
  const { vendorId, requisitionId } = order;
  const [rfq] = all(state, "rfqs", { requisitionId });
  const [quote] = all(state, "vendorQuotes", { rfqId: rfq?.id, vendorId });
  if (!requisitionId || !quote) return false;
  const isDueAfter = (delay: number): boolean =>
    order.expectedOn === addDays(state.now, quote.leadDays + delay);
  const delay = (): number => {
    const said = LEAD.latest(all(state, "notes", { recordId: vendorId }));
    return said?.kind === "longer" ? Number(said.days) : 0;
  };
  const { warehouseId } = find(state, "requisitions", requisitionId);
  return (
    sameJson(
      [order.lines, order.freight, order.warehouseId],
      [quote.lines, quote.freight, warehouseId],
    ) &&
    (isDueAfter(0) || isDueAfter(delay()))
  );
}

export const awardQuotes = erpFamily({
  id: "AWARD-QUOTES",
  title: "Award quotes that letters have overtaken",
  difficulty: "medium",
  effects: ["quotes", "rfqs", "requisitions", "drafts"],
  answerSchema: object({
    awarded: array(string(), "The ids of the quotes that you awarded"),
    total: number("What they come to with freight, in dollars"),
  }),

  make(scene) {
    const winners = times(3, () => plantRequest(scene));
    return {
      instruction:
        "Award each open request for quotes. Leave the new orders as drafts, and the losing quotes as they are.",
      answer: { awarded: winners.map(({ id }) => id), total: sumMoney(winners.map(totalOf)) },
    };
  },

  rules(final, initial) {
    const edited = added(final, initial, "purchaseOrders").filter(
      (order) => !isAsQuoted(initial, order),
    );
    return [rule("Each draft order is on its quote's terms", edited.length === 0, edited[0]?.id)];
  },

  async solve(desk) {
    const { call, list, notesOn } = desk;
    const winners: Totalled<VendorQuote>[] = [];
    for (const { id: rfqId, requisitionId } of await list<Rfq>("list_rfqs", { status: "open" })) {
      const need = await call<Requisition & { notes: Note[] }>("get_requisition", {
        requisitionId,
      });
      const neededBy = NEEDED.latest(need.notes)?.date ?? need.neededBy;
      const quotes = await list<Totalled<VendorQuote>>("list_vendor_quotes", { rfqId });
      for (const quote of quotes.sort((a, b) => a.totalAmount - b.totalAmount)) {
        const letters = await notesOn(quote.id);
        if (OFFER.latest(letters)?.kind === "withdrawn" || MAKE.latest(letters)) continue;
        if (!(await canDeliver(desk, quote, neededBy))) continue;
        await call("award_vendor_quote", { vendorQuoteId: quote.id });
        winners.push(quote);
        break;
      }
    }
    return { awarded: winners.map(({ id }) => id), total: sumMoney(winners.map(totalOf)) };
  },
});

async function canDeliver(
  { call, byOfficers, settings }: Desk,
  quote: VendorQuote,
  neededBy: string,
): Promise<boolean> {
  const { status, notes } = await call<Vendor & { notes: Note[] }>("get_vendor", {
    vendorId: quote.vendorId,
  });
  const lead = LEAD.latest(notes);
  const days = quote.leadDays + (lead?.kind === "longer" ? Number(lead.days) : 0);
  return (
    status === "active" &&
    BAR.latest(byOfficers(notes))?.kind !== "barred" &&
    quote.validUntil >= settings.today &&
    addDays(settings.today, days) <= neededBy
  );
}
