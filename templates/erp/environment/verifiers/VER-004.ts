import { check, defineVerifier } from "@burn0/silo";
import { only } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { receivedOn } from "../domain/purchasing.js";
import type { State } from "../state.js";
import { misreported, nothingElseChanged, statusChanges, stockMoved } from "../toolkit/grading.js";

const VENDOR = "VEN-004";
const ANCHOR = "ITM-017";

export const ver004 = defineVerifier<State>({
  id: "VER-004",
  taskId: "TASK-004",
  name: "The part-delivered order no longer holds budget",
  check(final, initial, context) {
    const open = all(initial, "purchaseOrders", { vendorId: VENDOR, status: "approved" });
    const { id, budgetId } = only(
      open.filter((order) => receivedOn(initial, order, ANCHOR) > 0),
      "the order",
    );
    const closed = statusChanges(final, initial, "purchaseOrders", [[id, "closed"]]);
    const kept = stockMoved(final, initial, []);
    return [
      check("That order alone is closed, and what came is kept", kept.passed ? closed : kept),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, [id, budgetId, VENDOR], {
        purchaseOrders: { ids: [id], fields: ["status", "reason"] },
        commitments: { removed: [id] },
      }),
    ];
  },
});
