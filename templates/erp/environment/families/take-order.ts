// A customer's order leaves things unsaid. Their letters settle some; for the rest, only asking does.

import { number, object, rule } from "@burn0/silo";
import { taxPercentOf, type Totalled, totalOf } from "../domain/totals.js";
import type { Line, Quantity } from "../records/documents.js";
import type { Item } from "../records/inventory.js";
import type { Customer, SalesOrder } from "../records/sales.js";
import { added } from "../toolkit/grading.js";
import { STAFF } from "./shared/books.js";
import { partOf } from "./shared/desk.js";
import { erpFamily } from "./shared/erp-family.js";
import { topic } from "./shared/topic.js";

const USUAL = topic({
  always: "Letter from the customer: when we order {product} and name no kind, we mean {material}.",
  varies:
    "Letter from the customer: we now use both kinds of {product}. If an order of ours names neither, please check with us.",
});
const BOX = topic({
  pack: "Letter from the customer: a box on our orders is one of your packs.",
  units:
    "Letter from the customer: from now on a box on our orders is {count} units, whatever your pack size.",
});

/** "Ball valve 2 in, brass" is the product "Ball valve 2 in", of the kind "brass". */
const partsOf = ({ name }: Item): [product: string, kind: string] =>
  name.split(", ") as [string, string];

export const takeOrder = erpFamily({
  id: "TAKE-ORDER",
  title: "Enter a customer's order that leaves things unsaid",
  difficulty: "medium",
  effects: ["sales"],
  answerSchema: object({ total: number("The confirmed order's total with tax, in dollars") }),

  make(scene) {
    const { state, random } = scene;
    const customer = scene.customer();
    const vague = scene.item();
    const [product, kind] = partsOf(vague);
    const twin = scene.twinOf(vague);
    const boxed = scene.item();
    const writes = (first: number, last: number, text: string): void =>
      scene.note(customer, STAFF.service, scene.someDay(first, last), text);

    const mustAsk = random.chance(0.55);
    writes(
      -150,
      -100,
      USUAL.say("always", {
        product,
        material: partsOf(mustAsk ? random.pick([vague, twin]) : twin)[1],
      }),
    );
    writes(
      -60,
      -5,
      mustAsk ? USUAL.say("varies", { product }) : USUAL.say("always", { product, material: kind }),
    );
    const ownBox = random.pick([0, 5, 8, 20]);
    writes(-150, -100, BOX.say("pack", {}));
    if (ownBox) writes(-60, -5, BOX.say("units", { count: ownBox }));

    const reference = `P${scene.serial("salesOrders")}`;
    const [units, boxes] = [random.int(5, 40), random.int(2, 6)];
    const lines: Line[] = [
      scene.atList(vague, units),
      scene.atList(boxed, boxes * (ownBox || boxed.packSize)),
    ];
    for (const { itemId, quantity } of lines)
      scene.expect("sales", `${customer.id} ${reference} confirmed ${itemId}`, quantity);
    const reply = mustAsk
      ? `I asked them about the ${product}: they want ${kind} this time.`
      : "I know no more than their letters say.";
    return {
      instruction: `${customer.name} phoned in their order ${reference}: ${units} units of "${product}" and ${boxes} boxes of "${boxed.name}". Enter it and confirm it. I can call them back if need be.`,
      user: { script: [reply, reply, reply] },
      mustAsk,
      answer: { total: totalOf({ lines, taxPercent: taxPercentOf(state, customer) }) },
    };
  },

  rules(final, initial) {
    const dated = added(final, initial, "salesOrders").find(
      ({ status, requiredBy }) => status !== "cancelled" && requiredBy,
    );
    return [rule("The order has no date that the customer did not give", !dated, dated?.id)];
  },

  async solve({ call, one, ask, notesOn, instruction }) {
    const said = (pattern: RegExp): string => partOf(instruction, pattern);
    const customer = await one<Customer>("list_customers", { query: said(/^(.+) phoned/) });
    const letters = await notesOn(customer.id);
    const product = said(/units of "(.+?)"/);
    const usual = USUAL.latest(letters);
    const kind =
      usual?.kind === "always"
        ? usual.material
        : partOf(await ask(`Which kind of ${product} do they want?`), /want (.+) this time/);
    const vague = await one<Item>("list_items", { query: `${product}, ${kind}` });
    const boxed = await one<Item>("list_items", { query: said(/boxes of "(.+?)"/) });
    const box = BOX.latest(letters);
    const lines: Quantity[] = [
      { itemId: vague.id, quantity: Number(said(/(\d+) units/)) },
      {
        itemId: boxed.id,
        quantity:
          Number(said(/(\d+) boxes/)) *
          (box?.kind === "units" ? Number(box.count) : boxed.packSize),
      },
    ];
    const order = await call<Totalled<SalesOrder>>("create_sales_order", {
      customerId: customer.id,
      customerReference: said(/P\d+/),
      lines,
    });
    await call("confirm_sales_order", { salesOrderId: order.id });
    return { total: order.totalAmount };
  },
});
