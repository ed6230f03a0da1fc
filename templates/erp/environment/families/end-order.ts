// A request that may fit two orders, and a contract that may make ending either too dear.

import { number, object, string } from "@burn0/silo";
import { daysBetween } from "../domain/dates.js";
import { find } from "../domain/lookup.js";
import type { PurchaseOrderView } from "../domain/purchasing.js";
import { valueOf } from "../domain/totals.js";
import type { Item, Warehouse } from "../records/inventory.js";
import type { Vendor } from "../records/purchasing.js";
import { STAFF, times, WAREHOUSES } from "./shared/books.js";
import { partOf } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import { topic } from "./shared/topic.js";

const NOTICE = topic({
  days: "Their contract charges us in full for an order that we end fewer than {days} days before its delivery. Do not end such an order: escalate it, on the order, to the Senior Buyer.",
});
const DELIVERY = topic({
  moved: "Letter from the vendor: what is left on this order will now be delivered on {date}.",
});

export const endOrder = erpFamily({
  id: "END-ORDER",
  title: "End a purchase order that is loosely described",
  difficulty: "medium",
  effects: ["orders", "escalations"],
  answerSchema: object({
    purchaseOrderId: string("The order that was meant"),
    budgetFreed: number("The budget that you freed, in dollars"),
  }),

  make(scene) {
    const { state, random } = scene;
    const [vendor, item] = [scene.vendor(), scene.item()];
    const sites = random.shuffle(WAREHOUSES);
    const mustAsk = random.chance(0.6);
    const orders = times(2, (index) => {
      const line = scene.atCost(item);
      const warehouseId = sites[index] as string;
      const budgetId = warehouseId.replace("WH", "BUD");
      const dates = { date: scene.someDay(-25, -15), expectedOn: scene.someDay(3, 20) };
      return {
        line,
        order: scene.purchase(vendor, [line], {
          ...dates,
          warehouseId,
          budgetId,
          status: "approved",
        }),
      };
    });
    const [{ order, line }, twin] = random.shuffle(orders) as [
      (typeof orders)[0],
      (typeof orders)[0],
    ];
    if (!mustAsk) scene.receive(twin.order, twin.order.lines, scene.day(-3));
    scene.purchase(vendor, [scene.atCost(scene.item())], {
      date: scene.day(-9),
      expectedOn: scene.day(9),
      status: "approved",
    });

    const received = random.pick([0, random.int(5, 15)]);
    if (received) scene.receive(order, [{ ...line, quantity: received }], scene.day(-6));
    const [former, notice] = random.shuffle([5, 7, 10, 14]) as [number, number];
    scene.note(
      vendor,
      scene.officer(),
      scene.someDay(-150, -100),
      NOTICE.say("days", { days: former }),
    );
    scene.note(
      vendor,
      scene.officer(),
      scene.someDay(-90, -40),
      NOTICE.say("days", { days: notice }),
    );
    const date = scene.day(notice + random.pick([-3, -1, 0, 2, 6]));
    scene.note(order, STAFF.buyer, scene.someDay(-5, -1), DELIVERY.say("moved", { date }));
    scene.note(
      twin.order,
      STAFF.buyer,
      scene.someDay(-12, -8),
      DELIVERY.say("moved", { date: mustAsk ? scene.someDay(3, 20) : scene.day(-3) }),
    );

    const inTime = date >= scene.day(notice);
    if (inTime) scene.expect("orders", `${order.id} ${received ? "closed" : "cancelled"}`);
    else scene.expect("escalations", `${order.id} to ${STAFF.buyer}`);
    const reply = `I mean the one that goes to ${find(state, "warehouses", order.warehouseId).name}. Leave any other alone.`;
    return {
      instruction: `We no longer need what is still to come on our order for "${item.name}" from ${vendor.name}. Cancel the order, or close it if some has arrived.`,
      user: { script: [reply, reply, reply] },
      mustAsk,
      answer: {
        purchaseOrderId: order.id,
        budgetFreed: inTime ? valueOf([{ ...line, quantity: line.quantity - received }]) : 0,
      },
    };
  },

  async solve({ call, list, one, ask, notesOn, byOfficers, holderOf, instruction, settings }) {
    const item = await one<Item>("list_items", { query: partOf(instruction, /"(.+)"/) });
    const vendor = await one<Vendor>("list_vendors", {
      query: partOf(instruction, /" from (.+?)\./),
    });
    const orders = await list<PurchaseOrderView>("list_purchase_orders", {
      vendorId: vendor.id,
      status: "approved",
      query: item.id,
    });
    let open = orders.filter(({ lines }) => lines.some((line) => line.received < line.quantity));
    if (open.length > 1) {
      const reply = await ask("Two open orders fit, for different warehouses. Which do you mean?");
      const site = await one<Warehouse>("list_warehouses", {
        query: partOf(reply, /goes to (\w+)/),
      });
      open = open.filter(({ warehouseId }) => warehouseId === site.id);
    }

    const { id: purchaseOrderId, expectedOn, lines } = open[0] as PurchaseOrderView;
    const due = DELIVERY.latest(await notesOn(purchaseOrderId))?.date ?? expectedOn;
    const notice = Number(NOTICE.latest(byOfficers(await notesOn(vendor.id)))?.days ?? 0);
    if (daysBetween(settings.today, due) < notice) {
      await call("create_escalation", {
        recordId: purchaseOrderId,
        toUserId: holderOf("Senior Buyer").id,
        reason: "No longer needed, but inside the notice period.",
      });
      return { purchaseOrderId, budgetFreed: 0 };
    }
    const begun = lines.some(({ received }) => received > 0);
    await call(begun ? "close_purchase_order" : "cancel_purchase_order", {
      purchaseOrderId,
      reason: "No longer needed",
    });
    const toCome = lines.map((line) => ({ ...line, quantity: line.quantity - line.received }));
    return { purchaseOrderId, budgetFreed: valueOf(toCome) };
  },
});
