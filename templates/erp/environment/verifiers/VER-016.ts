import { check, defineVerifier, sameItems } from "@burn0/silo";
import { idsOf } from "../domain/choosing.js";
import { quantityIn } from "../domain/lines.js";
import { all, find } from "../domain/lookup.js";
import { outstandingLines } from "../domain/purchasing.js";
import { available } from "../domain/stock.js";
import type { ReorderRule } from "../records/inventory.js";
import type { State } from "../state.js";
import { added, misreported, nothingElseChanged, sameSums } from "../toolkit/grading.js";

const REQUEST = { warehouseId: "WH-002", budgetId: "BUD-002", neededBy: "2026-06-30" };

const isOpen = ({ status }: { status: string }): boolean =>
  ["draft", "submitted", "approved", "in_transit"].includes(status);

function shortfall(
  state: State,
  { itemId, warehouseId, reorderPoint, orderUpTo }: ReorderRule,
): number {
  const orders = all(state, "purchaseOrders", { warehouseId, status: "approved" });
  const inbound = [
    ...orders.map((order) => ({ lines: outstandingLines(state, order) })),
    ...all(state, "transfers", { toWarehouseId: warehouseId, status: "in_transit" }),
  ];
  const position = available(state, itemId, warehouseId) + quantityIn(inbound, itemId);
  const { status, packSize } = find(state, "items", itemId);
  if (status === "discontinued" || position > reorderPoint) return 0;
  return Math.max(0, Math.ceil((orderUpTo - position) / packSize) * packSize);
}

export const ver016 = defineVerifier<State>({
  id: "VER-016",
  taskId: "TASK-016",
  name: "One requisition restocks what Reno is short of",
  check(final, initial, context) {
    const rules = all(initial, "reorderRules", { warehouseId: REQUEST.warehouseId });
    const raised = added(final, initial, "requisitions").filter(
      ({ status }) => status !== "cancelled",
    );
    const headers = raised.map(({ warehouseId, budgetId, neededBy, status }) => ({
      warehouseId,
      budgetId,
      neededBy,
      status,
    }));
    const { warehouseId, budgetId } = REQUEST;
    const subjects = idsOf([
      ...rules,
      ...all(initial, "purchaseOrders", { warehouseId }).filter(isOpen),
      ...all(initial, "requisitions", { warehouseId }).filter(isOpen),
      ...all(initial, "transfers", { toWarehouseId: warehouseId }).filter(isOpen),
      ...all(initial, "reservations", { warehouseId }),
    ]);
    return [
      check(
        "One requisition is submitted, for Reno, its budget and the date",
        sameItems<object>(headers, [{ ...REQUEST, status: "submitted" }]),
      ),
      check(
        "It asks for the right items, in whole packs",
        sameSums(
          raised.flatMap(({ lines }) => lines).map((line) => [line.itemId, line.quantity]),
          rules.map((rule) => [rule.itemId, shortfall(initial, rule)]),
        ),
      ),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, [warehouseId, budgetId, ...subjects], {
        requisitions: { added: true },
      }),
    ];
  },
});
