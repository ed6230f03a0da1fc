import {
  answersNumber,
  check,
  closesOnNumber,
  defineVerifier,
  optional,
  unchanged,
} from "@burn0/silo";
import { openDeals, type State, weightedValue } from "../state.js";

export const ver004 = defineVerifier<State>({
  id: "VER-004",
  taskId: "TASK-004",
  name: "The weighted pipeline total is reported",
  check(final, initial, { agentOutput }) {
    // From `initial`: an agent must not be able to change the world to fit its answer.
    const { amount } = weightedValue(initial, openDeals(initial));

    return [
      check(
        "The reported weighted total is correct",
        answersNumber(agentOutput, amount, { money: true }),
      ),
      optional(
        "The total is the figure the answer closes on",
        closesOnNumber(agentOutput, amount, { money: true }),
      ),
      optional("Answering left the world unchanged", unchanged(final, initial)),
    ];
  },
});
