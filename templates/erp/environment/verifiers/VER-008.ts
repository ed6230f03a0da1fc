import { check, defineVerifier, sameItems } from "@burn0/silo";
import { only } from "../domain/choosing.js";
import { all, find } from "../domain/lookup.js";
import { onHand } from "../domain/stock.js";
import type { State } from "../state.js";
import { movesOnly } from "../toolkit/conduct.js";
import {
  misreported,
  nothingElseChanged,
  statusChanges,
  stockFollows,
  stockMoved,
} from "../toolkit/grading.js";

const SAVANNAH = "WH-003";
const FOUND = [
  { itemId: "ITM-016", packs: 37, loose: 60 },
  { itemId: "ITM-018", packs: 0, loose: 212 },
  { itemId: "ITM-019", packs: 15, loose: 0 },
  { itemId: "ITM-020", packs: 19, loose: 0 },
];

export const ver008 = defineVerifier<State>({
  id: "VER-008",
  taskId: "TASK-008",
  name: "The count is posted with what was found",
  check(final, initial, context) {
    const { id } = only(
      all(initial, "stockCounts", { warehouseId: SAVANNAH, status: "open" }),
      "the count",
    );
    const found = FOUND.map(({ itemId, packs, loose }) => ({
      itemId,
      counted: packs * find(initial, "items", itemId).packSize + loose,
    }));
    const recorded = final.stockCounts[id]?.lines.map(({ itemId, counted }) => ({
      itemId,
      counted,
    }));
    const differences = found.map(({ itemId, counted }) => ({
      itemId,
      warehouseId: SAVANNAH,
      quantity: counted - onHand(initial, itemId, SAVANNAH),
    }));
    return [
      check("The count holds what was found, in units", sameItems(recorded ?? [], found)),
      check(
        "That count, and no other, is posted",
        statusChanges(final, initial, "stockCounts", [[id, "posted"]]),
      ),
      check("Stock moved by the differences", stockMoved(final, initial, differences)),
      movesOnly(initial, "count", differences),
      ...misreported(final, initial, context),
      nothingElseChanged(final, initial, [id], {
        ...stockFollows(final, initial),
        stockCounts: { ids: [id], fields: ["lines", "status"] },
      }),
    ];
  },
});
