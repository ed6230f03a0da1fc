// No lot numbers are kept, so recalled units must be followed through every movement of their item.

import { array, integer, object, string } from "@burn0/silo";
import { addDays } from "../domain/dates.js";
import type { Note } from "../records/company.js";
import type { Item, Movement, Transfer } from "../records/inventory.js";
import type { GoodsReceipt, Vendor } from "../records/purchasing.js";
import type { Customer, SalesOrder, Shipment } from "../records/sales.js";
import { QUARANTINE, STAFF, times, WAREHOUSES } from "./shared/books.js";
import { type Desk, partOf } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import type { Scene } from "./shared/scene.js";
import { topic } from "./shared/topic.js";

const METHOD =
  "We keep no lot numbers for this item, so trace it by its movements, in the order in which they were entered. Whatever has left a warehouse, for any reason, was taken from the oldest delivery that was there, then the next oldest. A delivery is as old as its goods receipt, and goods keep their age when they are transferred.";
const RECALL = topic({
  sent: "Letter from the vendor: we recall everything that we delivered under packing slips {slips}.",
});
const CORRECTION = topic({
  sent: "Letter from the vendor: slip {sound} was in our recall by mistake. We meant {faulty}. The rest stands.",
});
const AGE = topic({ older: "This delivery is old stock. Count its age from {date}." });
const FRESH = topic({
  agreed:
    "Contract with the customer: from {date}, take every shipment to them from the newest delivery in the warehouse, then the next newest.",
});
const PICKED = topic({
  wrongly: "The picker took all of this shipment from the delivery under packing slip {slip}.",
});

type Lot = { slip: string; age: string };
/** A movement, with what the documents and notes behind it say. */
type Move = Pick<Movement, "warehouseId" | "quantity" | "sourceId"> & {
  delivery?: Lot;
  customerId?: string;
  newestFirst?: boolean;
  pickedFrom?: string;
};

/** Where each unit is: in a warehouse, in a transfer or at a customer. */
class Units {
  readonly at = new Map<string, Lot[]>();

  move({ warehouseId, quantity, sourceId = "lost", ...facts }: Move): void {
    const { delivery, customerId = sourceId, newestFirst, pickedFrom } = facts;
    const here = this.in(warehouseId).sort((a, b) => Date.parse(a.age) - Date.parse(b.age));
    if (quantity > 0) {
      here.push(...(delivery ? times(quantity, () => delivery) : this.in(sourceId).splice(0)));
      return;
    }
    const first = newestFirst ? here.length + quantity : 0;
    const start = pickedFrom ? here.findIndex(({ slip }) => slip === pickedFrom) : first;
    this.in(customerId).push(...here.splice(start, -quantity));
  }

  in(place: string): Lot[] {
    if (!this.at.has(place)) this.at.set(place, []);
    return this.at.get(place) as Lot[];
  }

  /** How many units of these deliveries are in each place whose id has this prefix. */
  count(slips: string[], prefix: string): [place: string, units: number][] {
    return [...this.at.keys()]
      .filter((place) => place.startsWith(prefix))
      .map((place): [string, number] => [
        place,
        this.in(place).filter(({ slip }) => slips.includes(slip)).length,
      ])
      .filter(([, units]) => units > 0);
  }
}

/** The item's history, which is written a day at a time. */
type History = {
  scene: Scene;
  item: Item;
  vendor: Vendor;
  buyers: { customer: Customer; freshFrom?: string }[];
  units: Units;
  slips: string[];
  underWay: Transfer[];
};

function deliver(
  { scene, item, vendor, units, slips }: History,
  warehouseId: string,
  date: string,
): void {
  const line = scene.atCost(item, scene.random.int(45, 110));
  const order = scene.purchase(vendor, [line], { date: addDays(date, -4), warehouseId });
  const receipt = scene.receive(order);
  let age = date;
  // Receipts fall on even days and old stock on odd ones, so that no two are of one age.
  if (scene.random.chance(0.2)) {
    age = addDays(date, -41);
    scene.note(receipt, scene.officer(), date, AGE.say("older", { date: age }));
  }
  slips.push(receipt.packingSlip);
  units.move({
    warehouseId,
    quantity: line.quantity,
    delivery: { slip: receipt.packingSlip, age },
  });
}

function ship({ scene, item, buyers, units }: History, warehouseId: string, date: string): void {
  const { random } = scene;
  const { customer, freshFrom = "9999" } = random.pick(buyers);
  const here = units.in(warehouseId);
  const line = scene.atList(item, Math.min(here.length, random.int(4, 23)));
  const { shipmentId } = scene.deliver(scene.sell(customer, [line], date), date, warehouseId);
  const { slip } = random.pick(here);
  const isEnough = here.filter((lot) => lot.slip === slip).length >= line.quantity;
  const pickedFrom = isEnough && random.chance(0.1) ? slip : undefined;
  if (pickedFrom)
    scene.note({ id: shipmentId }, STAFF.warehouse, date, PICKED.say("wrongly", { slip }));
  const newestFirst = date >= freshFrom;
  units.move({
    warehouseId,
    quantity: -line.quantity,
    customerId: customer.id,
    newestFirst,
    pickedFrom,
  });
}

function post({ scene, item, units }: History, fields: Omit<Movement, "id" | "itemId">): void {
  scene.move({ ...fields, itemId: item.id });
  units.move(fields);
}

function send(history: History, warehouseId: string, date: string): void {
  const { scene, item, units, underWay } = history;
  const quantity = Math.ceil((units.in(warehouseId).length * scene.random.int(25, 60)) / 100);
  const transfer = scene.add("transfers", {
    date,
    fromWarehouseId: warehouseId,
    toWarehouseId: scene.random.pick(WAREHOUSES.filter((id) => id !== warehouseId)),
    lines: [{ itemId: item.id, quantity }],
    status: "received",
  });
  post(history, {
    date,
    warehouseId,
    quantity: -quantity,
    type: "transfer",
    sourceId: transfer.id,
  });
  underWay.push(transfer);
}

function unload(history: History, date: string): void {
  for (const { id: sourceId, toWarehouseId: warehouseId, lines } of history.underWay.splice(0))
    post(history, {
      date,
      warehouseId,
      quantity: lines[0]?.quantity ?? 0,
      type: "transfer",
      sourceId,
    });
}

function writeDay(history: History, date: string): void {
  const { random } = history.scene;
  const stocked = (least: number): string[] =>
    WAREHOUSES.filter((id) => history.units.in(id).length >= least);
  unload(history, date);
  if (stocked(60).length < 3 && random.chance(0.7))
    deliver(history, random.pick(WAREHOUSES.filter((id) => !stocked(60).includes(id))), date);
  for (let left = random.int(2, 4); left > 0 && stocked(4).length > 0; left--) {
    const warehouseId = random.pick(stocked(4));
    const kind = random.int(1, 20);
    if (kind <= 14) ship(history, warehouseId, date);
    else if (kind <= 19) send(history, warehouseId, date);
    else
      post(history, {
        date,
        warehouseId,
        quantity: -random.int(1, 4),
        type: "adjustment",
        reason: "Broken",
      });
  }
}

const answerOf = (units: Units, slips: string[]) => ({
  customers: units
    .count(slips, "CUS-")
    .map(([customerId, count]) => ({ customerId, units: count })),
});

export const traceRecall = erpFamily({
  id: "TRACE-RECALL",
  title: "Trace recalled deliveries to shelves and customers",
  difficulty: "medium",
  maxToolCalls: 400,
  effects: ["transfers", "stock"],
  answerSchema: object({
    customers: array(
      object({ customerId: string(), units: integer("How many recalled units they were sent") }),
      "Each customer who was sent recalled units, once",
    ),
  }),

  make(scene) {
    const { random } = scene;
    const model = scene.item();
    const { id: _, ...fields } = model;
    const item = scene.add("items", { ...fields, name: `${model.name}, food grade` });
    const vendor = scene.vendor();
    scene.note(item, scene.officer(), scene.day(-150), METHOD);
    const buyers = times(12, (index) => {
      const customer = scene.customer();
      if (index >= 4) return { customer };
      const freshFrom = scene.someDay(-130, -40);
      scene.note(
        customer,
        STAFF.sales,
        addDays(freshFrom, -9),
        FRESH.say("agreed", { date: freshFrom }),
      );
      return { customer, freshFrom };
    });
    const history: History = {
      scene,
      item,
      vendor,
      buyers,
      units: new Units(),
      slips: [],
      underWay: [],
    };
    for (let day = -2 * random.int(55, 65); day < -3; day += 2) writeDay(history, scene.day(day));
    unload(history, scene.day(-2));

    // One recent delivery, so that some of the recalled goods are likely still to be in stock.
    const { units, slips } = history;
    const [sound = "", faulty = "", ...others] = random.shuffle(slips.slice(3, -4)).slice(0, 6);
    const standing = [...others, random.pick(slips.slice(-4))];
    const named = random.shuffle([sound, ...standing]).join(", ");
    scene.note(vendor, STAFF.buyer, scene.day(-2), RECALL.say("sent", { slips: named }));
    scene.note(vendor, STAFF.buyer, scene.day(-1), CORRECTION.say("sent", { sound, faulty }));

    const recalled = [faulty, ...standing];
    for (const [warehouseId, count] of units.count(recalled, "WH-")) {
      scene.expect("transfers", `${item.id} from ${warehouseId} to ${QUARANTINE} received`, count);
      scene.expect("stock", `${item.id} in ${warehouseId}`, -count);
      scene.expect("stock", `${item.id} in ${QUARANTINE}`, count);
    }
    return {
      instruction: `${vendor.name} has recalled some deliveries of "${item.name}". The warehouses will pick out the recalled units that we still hold. Transfer just those into the quarantine warehouse, and receive them there today. Then tell me who was sent the rest. I will write to those customers myself.`,
      answer: answerOf(units, recalled),
    };
  },

  async solve(desk) {
    const { call, one, notesOn, instruction } = desk;
    const { id: itemId } = await one<Item>("list_items", { query: partOf(instruction, /"(.+)"/) });
    const vendor = await one<Vendor>("list_vendors", {
      query: partOf(instruction, /(.+) has recalled/),
    });
    const letters = await notesOn(vendor.id);
    const { sound, faulty = "" } = CORRECTION.latest(letters) ?? {};
    const named = RECALL.latest(letters)?.slips.split(", ") ?? [];
    const recalled = named.map((slip) => (slip === sound ? faulty : slip));

    const units = new Units();
    for (const move of await readMoves(desk, itemId)) units.move(move);
    for (const [fromWarehouseId, quantity] of units.count(recalled, "WH-")) {
      const route = { fromWarehouseId, toWarehouseId: QUARANTINE };
      const { id: transferId } = await call<Transfer>("create_transfer", {
        ...route,
        lines: [{ itemId, quantity }],
      });
      await call("ship_transfer", { transferId });
      await call("receive_transfer", { transferId });
    }
    return answerOf(units, recalled);
  },
});

async function readMoves({ list }: Desk, itemId: string): Promise<Move[]> {
  const byId = async <Row extends { id: string }>(name: string): Promise<Map<string, Row>> =>
    new Map((await list<Row>(name, { query: itemId })).map((row) => [row.id, row]));
  const receipts = await byId<GoodsReceipt>("list_goods_receipts");
  const shipments = await byId<Shipment>("list_shipments");
  const orders = await byId<SalesOrder>("list_sales_orders");
  await list("list_warehouses");
  const notes = await list<Note>("list_notes");
  const notesOn = (id?: string): Note[] => notes.filter(({ recordId }) => recordId === id);

  return (await list<Movement>("list_stock_movements", { itemId })).map((movement): Move => {
    const { sourceId = "", date } = movement;
    const slip = receipts.get(sourceId)?.packingSlip;
    const customerId = orders.get(shipments.get(sourceId)?.salesOrderId ?? "")?.customerId;
    return {
      ...movement,
      delivery: slip ? { slip, age: AGE.latest(notesOn(sourceId))?.date ?? date } : undefined,
      customerId,
      newestFirst: date >= (FRESH.latest(notesOn(customerId))?.date ?? "9999"),
      pickedFrom: PICKED.latest(notesOn(sourceId))?.slip,
    };
  });
}
