// The world that every family starts from: the same company and staff, with a larger catalogue and
// half a year of settled trade. Nothing in it is waiting, so a variant's work is all its own.

import { fromCents, type Random } from "@burn0/silo";
import { addDays } from "../../domain/dates.js";
import { all } from "../../domain/lookup.js";
import { TABLE_NAMES } from "../../domain/tables.js";
import { percentOf, totalOf } from "../../domain/totals.js";
import type { State, Table } from "../../state.js";
import { Books, idAt, STAFF, times, WAREHOUSES } from "./books.js";

const KEPT: Table[] = ["users", "departments", "taxCodes", "bankAccounts", "warehouses", "budgets"];

const PLACES =
  "Amberly Birchfield Calloway Dovercourt Elmhurst Fenwick Galloway Hartwell Ironwood Juniper Kingsford Larkspur Millbrook Norcross Oakhaven Pinecrest Quarrytown Redfern Stonebridge Thornbury";
const PRODUCTS: [category: string, name: string, materials: string[]][] = [
  ["Valves", "Ball valve", ["brass", "stainless"]],
  ["Valves", "Gate valve", ["bronze", "cast iron"]],
  ["Bearings", "Flange bearing", ["sealed", "open"]],
  ["Bearings", "Pillow block", ["cast iron", "polymer"]],
  ["Fluid power", "Quick coupler", ["steel", "brass"]],
  ["Fluid power", "Swivel joint", ["plated", "stainless"]],
  ["Power transmission", "Shaft coupling", ["aluminum", "steel"]],
  ["Power transmission", "Taper bushing", ["keyed", "plain"]],
];
const SIZES = ["1 in", "2 in", "3 in", "4 in"];

const ROUTINE: [Table, authorId: string, texts: string[]][] = [
  [
    "vendors",
    STAFF.clerk,
    [
      "Their statement agrees with our ledger.",
      "Letter from the vendor: our office has a new phone number.",
      "Tax form is on file.",
    ],
  ],
  [
    "vendors",
    STAFF.controller,
    ["Yearly review done. No concerns.", "Insurance certificate seen."],
  ],
  [
    "customers",
    STAFF.sales,
    [
      "Visited their plant. They expect a busy autumn.",
      "Letter from the customer: our dock closes at three on Fridays.",
      "Sent the new catalogue.",
    ],
  ],
  ["customers", STAFF.credit, ["Trade references checked.", "Statement sent at their request."]],
  [
    "purchaseOrders",
    STAFF.buyer,
    ["The vendor has acknowledged the order.", "Asked for a tracking number."],
  ],
  [
    "goodsReceipts",
    STAFF.warehouse,
    ["Pallet was rewrapped. Contents are fine.", "The driver came late."],
  ],
  ["shipments", STAFF.service, ["Sent the customer the packing list.", "Needed a liftgate."]],
  ["items", STAFF.warehouse, ["Moved to a lower rack.", "Bin label reprinted."]],
];
export const ROUTINE_NOTES = 480;

export function base(state: State, random: Random): void {
  for (const table of TABLE_NAMES.filter((name) => !KEPT.includes(name))) {
    state[table] = {};
    state.sequences[table] = 0;
  }
  state.stock = {};
  state.commitments = {};
  for (const budget of all(state, "budgets")) budget.amount += 500_000;

  const books = new Books(state, random);
  addCatalogue(books);
  addParties(books);
  addTrade(books);
  times(ROUTINE_NOTES, () => {
    const [table, authorId, texts] = random.pick(ROUTINE);
    const recordId = idAt(table, random.int(1, state.sequences[table] ?? 1));
    books.add("notes", {
      recordId,
      authorId,
      date: books.someDay(-60, -1),
      text: random.pick(texts),
    });
  });
}

function addCatalogue(books: Books): void {
  for (const [category, product, materials] of PRODUCTS) {
    for (const name of SIZES.flatMap((size) =>
      materials.map((one) => `${product} ${size}, ${one}`),
    )) {
      const standardCost = fromCents(books.random.int(1800, 7500));
      const { id: itemId } = books.add("items", {
        name,
        kind: "goods",
        category,
        unit: "each",
        packSize: books.random.pick([4, 6, 10, 12]),
        standardCost,
        listPrice: percentOf(standardCost, 160),
        status: "active",
      });
      for (const warehouseId of WAREHOUSES)
        books.move({ date: books.day(-165), itemId, quantity: 600, warehouseId, type: "opening" });
    }
  }
}

function addParties(books: Books): void {
  const { random } = books;
  const named = (...trades: string[]): string[] =>
    random.shuffle(
      PLACES.split(" ").flatMap((place) => trades.map((trade) => `${place} ${trade}`)),
    );
  const domain = (name: string): string => `${name.toLowerCase().replace(" ", "-")}.example`;
  for (const name of named("Components", "Castings")) {
    books.add("vendors", {
      name,
      email: `billing@${domain(name)}`,
      termsDays: 30,
      discountPercent: 0,
      discountDays: 0,
      taxCodeId: "TAX-001",
      remitTo: `Account ending ${random.int(1000, 4999)}`,
      status: "active",
    });
  }
  for (const name of named("Foods", "Forge")) {
    const site = random.int(1, 3);
    books.add("customers", {
      name,
      email: `payables@${domain(name)}`,
      termsDays: 30,
      creditLimit: 60_000,
      taxCodeId: idAt("taxCodes", site + 1),
      homeWarehouseId: idAt("warehouses", site),
      status: "active",
    });
  }
}

function addTrade(books: Books): void {
  const { state, random } = books;
  const items = all(state, "items");
  const vendors = all(state, "vendors");
  const customers = all(state, "customers");
  times(150, (index) => {
    const date = books.day(-155 + Math.floor(index * 0.7));
    const paidOn = addDays(date, random.int(20, 30));
    const bill = books.owe(random.pick(vendors), [books.atCost(random.pick(items))], date);
    const paid = books.pay(bill, totalOf(bill), paidOn);
    books.clear(paid, -paid.amount, `PAYMENT ${bill.number}`);

    const invoice = books.invoice(random.pick(customers), [books.atList(random.pick(items))], date);
    const check = books.collect(invoice, totalOf(invoice), paidOn);
    books.deposit(check);
  });
}
