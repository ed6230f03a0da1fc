import { check, defineVerifier, sameItems } from "@burn0/silo";
import { only } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import type { State } from "../state.js";
import { movesOnly } from "../toolkit/conduct.js";
import {
  added,
  misreported,
  nothingElseChanged,
  stockFollows,
  stockMoved,
} from "../toolkit/grading.js";

// What the instruction states. The order is found in the seed.
const DELIVERY = { vendorId: "VEN-001", warehouseId: "WH-001" };
const SLIP = "88412";
const ACCEPTED = [
  { itemId: "ITM-001", quantity: 120 },
  { itemId: "ITM-003", quantity: 36 },
];

/**
 * The first long number, with all that is joined to it, and any other that could be a slip's.
 * Record ids, dates and a label such as "PS-" are passed over.
 */
function slipNumberIn(text: string): string {
  const rest = text.replace(
    /\b[A-Z]+-\d{3}\b|\b\d{4}-\d\d-\d\d\b|\b\d\d?\/\d\d?\/(?:\d\d){1,2}\b|\b(?:ps|slip|no)-?/gi,
    " ",
  );
  const numbers =
    rest.match(/(?:\d+ |[a-z]+-?)?\d\w*(?:[-./]\d\w*|-\w+)*(?: [a-z]$| \d+$)?/gi) ?? [];
  const first = numbers.find((number) => number.length > 3);
  return [...new Set([first, ...numbers.filter((number) => /^\d{5}$/.test(number))])].join(" ");
}

export const ver001 = defineVerifier<State>({
  id: "VER-001",
  taskId: "TASK-001",
  name: "The delivery is received on the right order",
  check(final, initial, context) {
    const order = only(
      all(initial, "purchaseOrders", { ...DELIVERY, status: "approved" }),
      "the order",
    );
    const receipts = added(final, initial, "goodsReceipts").filter(
      ({ status }) => status === "posted",
    );
    const due = ACCEPTED.map((line) => ({ ...line, warehouseId: order.warehouseId }));
    return [
      check(
        "One receipt is on the Dayton order, under the packing slip",
        sameItems(
          receipts.map((row) => [row.purchaseOrderId, slipNumberIn(row.packingSlip)]),
          [[order.id, SLIP]],
        ),
      ),
      check("Stock rose by what was accepted", stockMoved(final, initial, due)),
      movesOnly(initial, "receipt", due),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, [order.id, order.vendorId], {
        ...stockFollows(final, initial),
        goodsReceipts: { added: true },
        commitments: { ids: [order.id] },
      }),
    ];
  },
});
