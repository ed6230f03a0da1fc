// Rebates, trucks, packages and limits bear on all that a vendor wins, so no request stands alone.

import { array, fromCents, number, object, string, toCents } from "@burn0/silo";
import { valueOf } from "../domain/totals.js";
import type { Note } from "../records/company.js";
import type { Requisition, Rfq, Vendor, VendorQuote } from "../records/purchasing.js";
import {
  draftsAsQuoted,
  FALSE_ALARMS,
  FLAWS,
  plantRfq,
  postingsOf,
  soundQuotes,
} from "./award-quotes.js";
import type { Search } from "./shared/best-plan.js";
import { STAFF, times, WAREHOUSES } from "./shared/books.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { type Bidder, cheapestSplit, type Offer } from "./shared/tender.js";
import { topic } from "./shared/topic.js";

const REBATE = topic({
  signed:
    "Contract with the vendor: if the goods that you award us in one tender come to ${least} or more at the quoted prices, we pay back {percent}% of that sum. Freight does not count.",
});
const PROPOSAL = topic({
  sent: "We have asked them to start their rebate at ${least}. They have not replied.",
});
const LIMIT = topic({
  most: "Award this vendor no more than ${most} of goods in one tender, at the quoted prices and without freight.",
});
const TRUCK = topic({
  charged:
    "Letter from the vendor: on top of the freight in our quotes, we will bill ${amount} for each of your warehouses that we deliver to under this tender.",
});
const PACKAGE = topic({
  offered:
    "Letter from the vendor: award us both {first} and {second}, and we will credit you ${amount}. This is on top of any other offer or rebate, and changes none.",
});

/** In cents. A smaller lead over the next split would make the job a hunt for small change. */
const LEAD = 2500;

// The other cases are about a vendor, and so would decide all of its quotes.
const QUOTE_FLAWS = [FLAWS.expired, FLAWS.late, FLAWS.withdrawn, FLAWS.notNew];
const QUOTE_ALARMS = [FALSE_ALARMS.lastDay, FALSE_ALARMS.renewed];

/** A request's warehouse, and the quotes that may win it. */
type Request = { warehouseId: string; quotes: VendorQuote[] };
type Answer = { awarded: string[]; cost: number };

function offersBy(vendorId: string, requests: Request[]): Offer[] {
  return requests.flatMap(({ warehouseId, quotes }, request) =>
    quotes
      .filter((quote) => quote.vendorId === vendorId)
      .map(({ id, lines, freight }) => ({
        id,
        request,
        warehouseId,
        goods: toCents(valueOf(lines)),
        freight: toCents(freight),
      })),
  );
}

function bestAward(bidders: Bidder[], requests: Request[], search?: Search): Answer | undefined {
  const split = cheapestSplit(bidders, requests.length, search);
  return split && { awarded: split.won.map(({ id }) => id), cost: fromCents(split.cost) };
}

function plantRequest(scene: Scene, vendors: Vendor[]): Request {
  const { random } = scene;
  const line = scene.atCost(scene.item(), random.int(4, 9) * 10);
  const warehouseId = random.pick(WAREHOUSES);
  const { rfq, days } = plantRfq(scene, line, warehouseId);
  const flawed = random.int(0, 14);
  const asked = random.shuffle(vendors).slice(0, 4);
  const quotes = asked.flatMap((vendor, index) => {
    const percent = index === flawed ? random.int(90, 96) : random.int(98, 102);
    const quote = scene.add("vendorQuotes", {
      rfqId: rfq.id,
      vendorId: vendor.id,
      lines: [{ ...line, unitPrice: Math.round((line.unitPrice * percent) / 10) / 10 }],
      freight: random.int(2, 6) * 10,
      leadDays: days - random.int(2, 7),
      validUntil: scene.someDay(1, 20),
      status: "received",
    });
    if (index === flawed || random.chance(0.06))
      random.pick(index === flawed ? QUOTE_FLAWS : QUOTE_ALARMS)?.(scene, quote, vendor, days);
    return index === flawed ? [] : [quote];
  });
  return { warehouseId, quotes };
}

/** Each new `draw` allows a little more, so that some split fits in the end. */
function drawTerms({ random }: Scene, offers: Offer[], draw: number): Bidder {
  const quoted = offers.reduce((sum, { goods }) => sum + goods, 0);
  const offFrom = Math.ceil((quoted * (random.int(24, 32) + draw / 2)) / 1_000_000) * 10_000;
  const ids = random.shuffle(offers.map(({ id }) => id));
  return {
    offers,
    percentOff: random.int(6, 8),
    offFrom,
    mostGoods: offFrom + random.int(15, 30) * 10_000,
    truck: random.int(8, 18) * 1000,
    packages: times(Math.min(4, Math.floor(ids.length / 2)), (index) => ({
      quoteIds: ids.slice(2 * index, 2 * index + 2),
      off: random.int(7, 16) * 1000,
    })),
  };
}

function fileTerms(scene: Scene, vendor: Vendor, bidder: Bidder): void {
  const { random } = scene;
  const file = (author: string, day: number, text: string): void =>
    scene.note(vendor, author, scene.someDay(day - 8, day), text);
  const [least, most] = [fromCents(bidder.offFrom), fromCents(bidder.mostGoods)];
  const percent = bidder.percentOff;
  if (random.chance(0.4))
    file(STAFF.buyer, -130, REBATE.say("signed", { least: least + 1500, percent: percent + 1 }));
  file(STAFF.buyer, -70, REBATE.say("signed", { least, percent }));
  if (random.chance(0.2)) file(STAFF.buyer, -20, PROPOSAL.say("sent", { least: least - 1000 }));
  file(scene.officer(), -40, LIMIT.say("most", { most }));
  if (random.chance(0.3)) file(STAFF.buyer, -2, LIMIT.say("most", { most: most + 4000 }));
  file(STAFF.buyer, -1, TRUCK.say("charged", { amount: fromCents(bidder.truck) }));
  for (const {
    quoteIds: [first = "", second = ""],
    off,
  } of bidder.packages)
    file(STAFF.buyer, -1, PACKAGE.say("offered", { first, second, amount: fromCents(off) }));
}

async function readTerms(desk: Desk, vendorId: string, offers: Offer[]): Promise<Bidder> {
  const notes = await desk.notesOn(vendorId);
  const [rebate, limit] = [REBATE.latest(notes), LIMIT.latest(desk.byOfficers(notes))];
  const cents = (dollars = "0"): number => toCents(Number(dollars));
  const packageIn = (note: Note): Bidder["packages"] => {
    const said = PACKAGE.latest([note]);
    return said ? [{ quoteIds: [said.first, said.second], off: cents(said.amount) }] : [];
  };
  return {
    offers,
    percentOff: Number(rebate?.percent ?? 0),
    offFrom: cents(rebate?.least),
    mostGoods: limit ? cents(limit.most) : Infinity,
    truck: cents(TRUCK.latest(notes)?.amount),
    packages: notes.flatMap(packageIn),
  };
}

export const splitTender = erpFamily({
  id: "SPLIT-TENDER",
  title: "Split a tender among vendors at the least cost",
  difficulty: "hard",
  maxToolCalls: 400,
  effects: ["quotes", "rfqs", "requisitions", "drafts"],
  answerSchema: object({
    awarded: array(string(), "The ids of the quotes that you awarded"),
    cost: number(
      "What the tender costs us in all, with freight and charges, less rebates and credits",
    ),
  }),

  make(scene) {
    const vendors = times(8, () => scene.vendor());
    const requests = times(scene.random.int(22, 24), () => plantRequest(scene, vendors));
    let [bidders, answer]: [Bidder[], Answer | undefined] = [[], undefined];
    for (let draw = 0; !answer; draw++) {
      bidders = vendors.map(({ id }) => drawTerms(scene, offersBy(id, requests), draw));
      answer = bestAward(bidders, requests, { lead: LEAD, mostTries: 500_000 * (draw + 1) });
    }
    for (const [index, vendor] of vendors.entries())
      fileTerms(scene, vendor, bidders[index] as Bidder);

    for (const quote of requests.flatMap(({ quotes }) => quotes)) {
      for (const [kind, what] of postingsOf(scene.state, quote)) {
        if (kind === "quotes" || kind === "drafts") scene.allow(kind, what);
        if (answer.awarded.includes(quote.id)) scene.expect(kind, what);
      }
    }
    return {
      instruction:
        "The open requests for quotes are one tender. The Controller has ruled that it goes by its cost in all, and not by each quote's own total: award every request so that the whole costs us least, with freight and the vendors' charges, less their rebates and credits. The Controller wants the cheapest split, not just a good one. Leave the new orders as drafts on the quoted terms, and the losing quotes as they are.",
      answer,
    };
  },

  rules: draftsAsQuoted,

  async solve(desk) {
    const requisitions = await desk.list<Requisition>("list_requisitions");
    const requests: Request[] = [];
    for (const rfq of await desk.list<Rfq>("list_rfqs", { status: "open" })) {
      const { warehouseId } = requisitions.find(
        ({ id }) => id === rfq.requisitionId,
      ) as Requisition;
      const quotes: VendorQuote[] = [];
      for await (const quote of soundQuotes(desk, rfq)) quotes.push(quote);
      requests.push({ warehouseId, quotes });
    }
    const bidders: Bidder[] = [];
    for (const id of new Set(
      requests.flatMap(({ quotes }) => quotes.map(({ vendorId }) => vendorId)),
    ))
      bidders.push(await readTerms(desk, id, offersBy(id, requests)));
    const answer = bestAward(bidders, requests) as Answer;
    for (const vendorQuoteId of answer.awarded)
      await desk.call("award_vendor_quote", { vendorQuoteId });
    return answer;
  },
});
