import { answersNumber, defineVerifier } from "@burn0/silo";
import { all } from "../domain/lookup.js";
import { available } from "../domain/stock.js";
import type { State } from "../state.js";
import { answerChecks } from "../toolkit/grading.js";

const BEARING = "ITM-001";

export const ver002 = defineVerifier<State>({
  id: "VER-002",
  taskId: "TASK-002",
  name: "The quantity that can be promised is reported",
  check(final, initial, { agentOutput }) {
    const sellable = all(initial, "warehouses", { sellable: true });
    const expected = sellable.reduce((sum, { id }) => sum + available(initial, BEARING, id), 0);
    return answerChecks(
      final,
      initial,
      "The quantity is correct",
      answersNumber(agentOutput, expected),
    );
  },
});
