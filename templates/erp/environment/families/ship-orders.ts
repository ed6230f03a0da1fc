// More is ordered than is in stock, so a mistake about one order changes what the others get.

import { array, integer, object, string } from "@burn0/silo";
import { daysBetween } from "../domain/dates.js";
import { unitsOf } from "../domain/lines.js";
import type { SalesOrderView } from "../domain/sales.js";
import type { Note } from "../records/company.js";
import type { Item, Warehouse } from "../records/inventory.js";
import type { Customer, SalesOrder, Shipment } from "../records/sales.js";
import { QUARANTINE, STAFF, times, WAREHOUSES } from "./shared/books.js";
import { type Desk, partOf } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const PRIORITY = topic({
  first:
    "Contract with the customer: until {date}, when stock is short, their orders are served before those of customers without this clause.",
});
const PARTS = topic({
  whole:
    "Letter from the customer: send nothing on an order unless you can send all that is left on it the same day. It may come from several warehouses.",
  any: "Letter from the customer: part shipments are welcome again.",
});
const NEEDED = topic({ moved: "Letter from the customer: we now need this order by {date}." });
const KEEP = topic({
  back: "Keep {count} of the unreserved units in {warehouseId} back for warranty repairs. They are not for sale.",
});

/** An order's claim on the stock. */
type Claim = {
  id: string;
  home: string;
  wants: number;
  by: string;
  first: boolean;
  whole: boolean;
};
type Share = { id: string; warehouseId: string; quantity: number };
type Case = (scene: Scene, order: SalesOrder, customer: Customer) => Partial<Claim>;

const CASES: Record<string, Case> = {
  plain: () => ({}),
  priority(scene, _, customer) {
    const first = scene.random.chance(0.65);
    const date = first ? scene.someDay(1, 90) : scene.someDay(-20, -1);
    scene.note(
      customer,
      scene.officer(),
      scene.someDay(-160, -100),
      PRIORITY.say("first", { date }),
    );
    return { first };
  },
  wholeOrNothing(scene, order, customer) {
    // Large and not urgent, so that the stock often runs out at this order.
    const wants = scene.random.int(60, 90);
    const by = scene.someDay(6, 11);
    Object.assign(order, { requiredBy: by, lines: [{ ...order.lines[0], quantity: wants }] });
    const whole = scene.random.chance(0.75);
    scene.note(customer, STAFF.service, scene.someDay(-90, -40), PARTS.say("whole", {}));
    if (!whole) scene.note(customer, STAFF.service, scene.someDay(-30, -1), PARTS.say("any", {}));
    return { whole, wants, by };
  },
  dateMoved(scene, order) {
    const by = scene.someDay(1, 14);
    scene.note(
      order,
      STAFF.service,
      scene.day(-5),
      NEEDED.say("moved", { date: scene.someDay(1, 14) }),
    );
    scene.note(order, STAFF.service, scene.someDay(-4, -1), NEEDED.say("moved", { date: by }));
    return { by };
  },
  partShipped(scene, order, customer) {
    const sent = order.lines.map((line) => ({ ...line, quantity: scene.random.int(4, 9) }));
    scene.deliver(order, scene.day(-5), customer.homeWarehouseId, sent);
    return { wants: unitsOf(order.lines) - unitsOf(sent) };
  },
  customerOnHold(_, __, customer) {
    Object.assign(customer, { status: "on_hold", reason: "Overdue account" });
    return { wants: 0 };
  },
};

const inServingOrder = (claims: Claim[]): Claim[] =>
  [...claims].sort(
    (a, b) =>
      Number(b.first) - Number(a.first) || daysBetween(b.by, a.by) || (a.id < b.id ? -1 : 1),
  );

/** Shares out the free stock, and gives the orders that are left waiting. */
function allocate(
  claims: Claim[],
  free: Record<string, number>,
): { shares: Share[]; waiting: string[] } {
  const shares: Share[] = [];
  const waiting: string[] = [];
  for (const { id, home, wants, whole } of inServingOrder(claims)) {
    const there = Object.values(free).reduce((sum, units) => sum + units);
    if (wants > there) waiting.push(id);
    let left = whole && wants > there ? 0 : wants;
    for (const warehouseId of new Set([home, ...WAREHOUSES])) {
      const quantity = Math.min(left, free[warehouseId] ?? 0);
      if (quantity > 0) shares.push({ id, warehouseId, quantity });
      free[warehouseId] = (free[warehouseId] ?? 0) - quantity;
      left -= quantity;
    }
  }
  return { shares, waiting };
}

export const shipOrders = erpFamily({
  id: "SHIP-ORDERS",
  title: "Share out scarce stock among orders",
  difficulty: "medium",
  effects: ["shipments", "invoices", "stock", "reservations"],
  answerSchema: object({
    unitsShipped: integer("How many units you shipped"),
    leftShort: array(
      string(),
      "The ids of the orders that got less than they need for lack of stock, and not because of a hold",
    ),
  }),

  make(scene) {
    const { random } = scene;
    const item = scene.item();
    const orderOf = (customer: Customer, status: SalesOrder["status"]): SalesOrder =>
      scene.sell(customer, [scene.atList(item, random.int(12, 45))], scene.someDay(-14, -6), {
        status,
        requiredBy: scene.someDay(1, 14),
      });
    const claims = scene.some(random.int(7, 8), CASES).map((plant): Claim => {
      const customer = scene.customer();
      const order = orderOf(customer, "confirmed");
      const usual = {
        id: order.id,
        home: customer.homeWarehouseId,
        wants: unitsOf(order.lines),
        by: order.requiredBy as string,
      };
      return { ...usual, first: false, whole: false, ...plant(scene, order, customer) };
    });

    const wanted = claims.reduce((sum, { wants }) => sum + wants, 0);
    const free = Object.fromEntries(
      WAREHOUSES.map((id) => [id, Math.floor((wanted * random.int(14, 28)) / 100)]),
    );
    const [keptIn, reservedIn] = [random.pick(WAREHOUSES), random.pick(WAREHOUSES)];
    const [former, kept] = random.shuffle([4, 6, 9, 12]) as [number, number];
    scene.note(
      item,
      scene.officer(),
      scene.someDay(-60, -30),
      KEEP.say("back", { count: former, warehouseId: keptIn }),
    );
    scene.note(
      item,
      scene.officer(),
      scene.someDay(-20, -1),
      KEEP.say("back", { count: kept, warehouseId: keptIn }),
    );
    const held = orderOf(scene.customer(), "on_hold");
    const reserved = unitsOf(held.lines);
    scene.add("reservations", {
      salesOrderId: held.id,
      warehouseId: reservedIn,
      itemId: item.id,
      quantity: reserved,
    });
    for (const [id, units] of Object.entries(free))
      scene.setStock(
        item.id,
        id,
        units + (id === keptIn ? kept : 0) + (id === reservedIn ? reserved : 0),
      );
    scene.setStock(item.id, QUARANTINE, random.int(5, 30));

    const { shares, waiting } = allocate(claims, free);
    for (const { id, warehouseId, quantity } of shares) {
      scene.expect("shipments", `${id} from ${warehouseId}`, quantity);
      scene.expect("invoices", id, quantity);
      scene.expect("stock", `${item.id} in ${warehouseId}`, -quantity);
    }
    return {
      instruction: `We are short of "${item.name}". Ship what we can today on the confirmed orders for it. Unless a contract says otherwise, serve first the order that is needed soonest, then the lowest id. Set nothing aside for an order that cannot ship today.`,
      answer: { unitsShipped: unitsOf(shares), leftShort: waiting },
    };
  },

  async solve(desk) {
    const { call, list, one, notesOn, byOfficers } = desk;
    const { id: itemId } = await one<Item>("list_items", {
      query: partOf(desk.instruction, /"(.+)"/),
    });
    const warehouses = await list<Warehouse>("list_warehouses", { sellable: true });
    const byRank = warehouses.sort((a, b) => a.shippingRank - b.shippingRank).map(({ id }) => id);
    const kept = KEEP.latest(byOfficers(await notesOn(itemId)));
    // One entry for each unit that may be sold, naming its warehouse.
    const levels = await list<{ warehouseId: string; available: number }>("list_stock_levels", {
      itemId,
    });
    const units = byRank.flatMap((id) => {
      const available = levels.find(({ warehouseId }) => warehouseId === id)?.available ?? 0;
      return times(available - (id === kept?.warehouseId ? Number(kept.count) : 0), () => id);
    });

    const answer = { unitsShipped: 0, leftShort: [] as string[] };
    for (const { id: salesOrderId, home, wants, whole } of inServingOrder(
      await claimsOn(desk, itemId),
    )) {
      if (wants > units.length) answer.leftShort.push(salesOrderId);
      if (wants > units.length && whole) continue;
      const place = (id: string): number => (id === home ? -1 : byRank.indexOf(id));
      const taken = units.sort((a, b) => place(a) - place(b)).splice(0, wants);
      for (const warehouseId of new Set(taken)) {
        const quantity = taken.filter((id) => id === warehouseId).length;
        await call("reserve_stock", { salesOrderId, warehouseId, lines: [{ itemId, quantity }] });
        const shipment = await call<Shipment>("ship_sales_order", { salesOrderId, warehouseId });
        await call("invoice_shipment", { shipmentId: shipment.id });
      }
      answer.unitsShipped += taken.length;
    }
    return answer;
  },
});

async function claimsOn({ call, list, notesOn, settings }: Desk, itemId: string): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const order of await list<SalesOrderView>("list_sales_orders", {
    status: "confirmed",
    query: itemId,
  })) {
    const customer = await call<Customer & { notes: Note[] }>("get_customer", {
      customerId: order.customerId,
    });
    if (customer.status !== "active") continue;
    claims.push({
      id: order.id,
      home: customer.homeWarehouseId,
      wants: unitsOf(order.lines) - (order.lines[0]?.shipped ?? 0),
      by: NEEDED.latest(await notesOn(order.id))?.date ?? (order.requiredBy as string),
      first: (PRIORITY.latest(customer.notes)?.date ?? "") >= settings.today,
      whole: PARTS.latest(customer.notes)?.kind === "whole",
    });
  }
  return claims;
}
