import { answersNumber, check, defineVerifier, optional, unchanged } from "@burn0/silo";
import { type State, totalProfit } from "../state.js";

export const ver001 = defineVerifier<State>({
  id: "VER-001",
  taskId: "TASK-001",
  name: "The total profit is reported",
  check: (final, initial, { agentOutput }) => [
    // The total comes from the seed, so editing data/ changes the right answer with it.
    check(
      "The reported total is correct",
      answersNumber(agentOutput, totalProfit(initial), { currency: "USD", about: "profit" }),
    ),
    optional("Answering left the world unchanged", unchanged(final, initial)),
  ],
});
