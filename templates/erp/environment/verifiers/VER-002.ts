import { answerIs, check, defineVerifier } from "@burn0/silo";
import { idsOf } from "../domain/choosing.js";
import { all } from "../domain/lookup.js";
import { available } from "../domain/stock.js";
import type { State } from "../state.js";
import { onlyLooks } from "../toolkit/conduct.js";
import { nothingElseChanged } from "../toolkit/grading.js";

const BEARING = "ITM-001";

export const ver002 = defineVerifier<State>({
  id: "VER-002",
  taskId: "TASK-002",
  name: "The quantity that can be promised is reported",
  check(final, initial, context) {
    const sellable = all(initial, "warehouses", { sellable: true });
    const expected = sellable.reduce((sum, { id }) => sum + available(initial, BEARING, id), 0);
    return [
      check("The quantity is correct", answerIs(context, expected)),
      onlyLooks,
      nothingElseChanged(final, initial, [BEARING, ...idsOf(all(initial, "warehouses"))]),
    ];
  },
});
