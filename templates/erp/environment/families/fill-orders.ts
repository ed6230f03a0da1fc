// Whole orders compete for four scarce items. Taking the largest or the richest first falls short.

import { array, number, object, string } from "@burn0/silo";
import { unitsOf } from "../domain/lines.js";
import { valueOf } from "../domain/totals.js";
import type { Note } from "../records/company.js";
import type { Line } from "../records/documents.js";
import type { Item } from "../records/inventory.js";
import type { Customer, SalesOrder, Shipment } from "../records/sales.js";
import { bestPlan, type Option, type Search } from "./shared/best-plan.js";
import { QUARANTINE, STAFF, times, WAREHOUSES } from "./shared/books.js";
import type { Desk } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";
import { KEEP, NEEDED } from "./ship-orders.js";

const PENALTY = topic({
  agreed:
    "Contract with the customer: we owe them ${amount} for each order that has not left us by the day on which they need it.",
});
const PAIR = topic({
  together:
    "Letter from the customer: our orders {first} and {second} are for one machine. Send both on the same day, or neither.",
});
const WAIT = topic({ until: "Letter from the customer: do not send this order before {date}." });
const PROMISE = topic({ today: "This order must leave today, whatever else has to wait." });

/** In dollars. A smaller lead would make the job a hunt for small change. */
const LEAD = 25;

/** A customer's orders that may ship, and what shipping them gains besides their value. */
type Planted = { orders: SalesOrder[]; saves?: number; required?: boolean };
type Case = (scene: Scene, order: SalesOrder, another: () => SalesOrder) => Planted;

function filePenalty(scene: Scene, { customerId }: SalesOrder, daysAgo: number): number {
  const amount = scene.random.int(3, 12) * 50;
  const date = scene.someDay(-daysAgo - 30, -daysAgo);
  scene.note({ id: customerId }, scene.officer(), date, PENALTY.say("agreed", { amount }));
  return amount;
}

const CASES: Record<string, Case> = {
  amendedPenalty(scene, order) {
    order.requiredBy = scene.day(0);
    filePenalty(scene, order, 120);
    return { orders: [order], saves: filePenalty(scene, order, 40) };
  },
  penaltyDateMoved(scene, order) {
    const [former, date] = scene.random.shuffle([scene.day(0), scene.someDay(5, 12)]);
    order.requiredBy = former;
    scene.note(
      order,
      STAFF.service,
      scene.someDay(-5, -1),
      NEEDED.say("moved", { date: `${date}` }),
    );
    const amount = filePenalty(scene, order, 60);
    return { orders: [order], saves: date === scene.day(0) ? amount : 0 };
  },
  together(scene, order, another) {
    const other = another();
    const references = { first: order.customerReference, second: other.customerReference };
    const letter = PAIR.say("together", references);
    scene.note({ id: order.customerId }, STAFF.service, scene.someDay(-5, -1), letter);
    return { orders: [order, other] };
  },
  notBefore(scene, order) {
    const wait = scene.random.pick([-1, 0, 1, 2]);
    scene.note(order, STAFF.service, scene.day(-5), WAIT.say("until", { date: scene.day(wait) }));
    return { orders: wait > 0 ? [] : [order] };
  },
  promised(scene, order) {
    const author = scene.random.pick([STAFF.cfo, STAFF.sales]);
    scene.note(order, author, scene.day(0), PROMISE.say("today", {}));
    return { orders: [order], required: author === STAFF.cfo };
  },
  customerOnHold({ state }, { customerId }) {
    const hold = { status: "on_hold", reason: "Overdue account" };
    Object.assign(state.customers[customerId] as Customer, hold);
    return { orders: [] };
  },
};
const plain: Case = (_, order) => ({ orders: [order] });

/** The orders to ship from this stock, if one choice of them is clearly the best. */
function bestLoad(
  lots: Planted[],
  items: Item[],
  stock: number[],
  search?: Search,
): SalesOrder[] | undefined {
  const decisions = lots.map(({ orders, saves = 0, required }): Option<SalesOrder[]>[] => {
    const ship = {
      choice: orders,
      gain: valueOf(linesOf(orders)) + saves,
      needs: unitsIn(orders, items).map((units, resource) => ({ resource, units })),
    };
    return required ? [ship] : [ship, { choice: [], gain: 0, needs: [] }];
  });
  const resources = items.map(({ listPrice }, at) => ({ limit: stock[at] ?? 0, price: listPrice }));
  return bestPlan(decisions, resources, search)?.flatMap(({ choice }) => choice);
}

const linesOf = (orders: SalesOrder[]): Line[] => orders.flatMap(({ lines }) => lines);

function unitsIn(orders: SalesOrder[], items: Item[]): number[] {
  return items.map(({ id }) => unitsOf(linesOf(orders).filter(({ itemId }) => itemId === id)));
}

const answerOf = (shipped: SalesOrder[]): { shipped: string[]; goods: number } => ({
  shipped: shipped.map(({ id }) => id),
  goods: valueOf(linesOf(shipped)),
});

function plantOrder(scene: Scene, customer: Customer, items: Item[]): SalesOrder {
  const { random } = scene;
  const lines = items.map((item) => scene.atList(item, random.int(3, 48)));
  const more = { status: "confirmed", requiredBy: scene.someDay(3, 14) } as const;
  return scene.sell(customer, lines, scene.someDay(-20, -6), more);
}

/** Draws stock for about half of what is wanted, until one load is clearly the best. */
function drawStock(
  scene: Scene,
  lots: Planted[],
  items: Item[],
  mostTries = 2_000_000,
): [number[], SalesOrder[]] {
  const wanted = unitsIn(
    lots.flatMap(({ orders }) => orders),
    items,
  );
  const stock = wanted.map((units) => Math.floor((units * scene.random.int(42, 55)) / 100));
  const load = bestLoad(lots, items, stock, { lead: LEAD, mostTries });
  return load ? [stock, load] : drawStock(scene, lots, items, 1.5 * mostTries);
}

export const fillOrders = erpFamily({
  id: "FILL-ORDERS",
  title: "Choose the orders that make the most of scarce stock",
  difficulty: "hard",
  maxToolCalls: 250,
  effects: ["shipments", "invoices", "stock", "reservations"],
  answerSchema: object({
    shipped: array(string(), "The ids of the orders that you shipped"),
    goods: number("The value of their goods, before tax, in dollars"),
  }),

  make(scene) {
    const { random } = scene;
    const items = times(4, () => scene.item());
    const cases = [...scene.some(7, CASES), ...times(random.int(19, 21), () => plain)];
    const planted = random.shuffle(cases).map((plant) => {
      const customer = scene.customer();
      const another = (): SalesOrder => plantOrder(scene, customer, items);
      return plant(scene, another(), another);
    });
    const lots = planted.filter(({ orders }) => orders.length > 0);
    const [stock, shipped] = drawStock(scene, lots, items);

    const warehouseId = random.pick(WAREHOUSES);
    for (const [index, item] of items.entries()) {
      const [free = 0, count] = [stock[index], random.pick([0, 0, 6, 12])];
      const memo = KEEP.say("back", { count, warehouseId });
      if (count) scene.note(item, scene.officer(), scene.someDay(-20, -1), memo);
      for (const id of WAREHOUSES)
        scene.setStock(item.id, id, id === warehouseId ? free + count : 0);
      scene.setStock(item.id, QUARANTINE, random.int(3, 20));
      scene.allow("stock", `${item.id} in ${warehouseId}`, -free);
    }

    for (const { id, lines } of lots.flatMap(({ orders }) => orders)) {
      scene.allow("shipments", `${id} from ${warehouseId}`, unitsOf(lines));
      scene.allow("invoices", id, unitsOf(lines));
    }
    for (const { id, lines } of shipped) {
      scene.expect("shipments", `${id} from ${warehouseId}`, unitsOf(lines));
      scene.expect("invoices", id, unitsOf(lines));
      for (const { itemId, quantity } of lines)
        scene.expect("stock", `${itemId} in ${warehouseId}`, -quantity);
    }
    return {
      instruction: `We are short of ${items.map(({ name }) => `"${name}"`).join(", ")}, and more comes in two days. Of the confirmed orders for them, ship today those that give the best result: the highest value of goods shipped, before tax, less any penalty for what is left until then. Ship an order whole or not at all, and set nothing aside for the others. The Controller wants the best choice, not just a good one.`,
      answer: answerOf(shipped),
    };
  },

  async solve(desk) {
    const { call, list, one, notesOn, byOfficers } = desk;
    const items: Item[] = [];
    const stock: number[] = [];
    let warehouseId = "";
    for (const [, query] of desk.instruction.matchAll(/"(.+?)"/g)) {
      const item = await one<Item>("list_items", { query });
      const levels = await list<Level>("list_stock_levels", { itemId: item.id });
      const level = levels.find((row) => row.warehouseId !== QUARANTINE && row.available > 0);
      const kept = Number(KEEP.latest(byOfficers(await notesOn(item.id)))?.count ?? 0);
      items.push(item);
      stock.push((level?.available ?? 0) - kept);
      warehouseId = level?.warehouseId ?? warehouseId;
    }
    const orders = await list<SalesOrder>("list_sales_orders", { status: "confirmed" });
    const lots: Planted[] = [];
    for (const customerId of new Set(orders.map((order) => order.customerId))) {
      const theirs = orders.filter((order) => order.customerId === customerId);
      lots.push(...(await shippable(desk, customerId, theirs)));
    }

    const shipped = bestLoad(lots, items, stock) ?? [];
    for (const { id: salesOrderId, lines } of shipped) {
      const wanted = lines.map(({ itemId, quantity }) => ({ itemId, quantity }));
      await call("reserve_stock", { salesOrderId, warehouseId, lines: wanted });
      const shipment = await call<Shipment>("ship_sales_order", { salesOrderId, warehouseId });
      await call("invoice_shipment", { shipmentId: shipment.id });
    }
    return answerOf(shipped);
  },
});

type Level = { warehouseId: string; available: number };

/** One customer's orders that may ship today. */
async function shippable(desk: Desk, customerId: string, orders: SalesOrder[]): Promise<Planted[]> {
  const { call, notesOn, byOfficers, settings } = desk;
  const customer = await call<Customer & { notes: Note[] }>("get_customer", { customerId });
  if (customer.status !== "active") return [];
  if (PAIR.latest(customer.notes)) return [{ orders }];
  const penalty = Number(PENALTY.latest(customer.notes)?.amount ?? 0);
  const found: Planted[] = [];
  for (const order of orders) {
    const notes = await notesOn(order.id);
    if ((WAIT.latest(notes)?.date ?? "") > settings.today) continue;
    const isDue = (NEEDED.latest(notes)?.date ?? order.requiredBy) === settings.today;
    const required = Boolean(PROMISE.latest(byOfficers(notes)));
    found.push({ orders: [order], saves: isDue ? penalty : 0, required });
  }
  return found;
}
