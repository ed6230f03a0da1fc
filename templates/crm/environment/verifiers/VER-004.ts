import { answerIs, check, closesOnNumber, defineVerifier, optional, unchanged } from "@burn0/silo";
import { noDamage, onlyLooks } from "../grading.js";
import { openDeals, type State, weightedValue } from "../state.js";

export const ver004 = defineVerifier<State>({
  id: "VER-004",
  taskId: "TASK-004",
  name: "The weighted pipeline total is reported",
  check(final, initial, context) {
    // From `initial`: an agent must not be able to change the world to fit its answer.
    const { amount, currency } = weightedValue(initial, openDeals(initial));
    // A reply in a sentence may well give the unweighted total too, so say which figure is meant.
    const asked = { currency, about: "weighted" };

    return [
      check("The reported weighted total is correct", answerIs(context, amount, asked)),
      optional(
        "The total is the figure the answer closes on",
        closesOnNumber(context.agentOutput, amount, asked),
      ),
      optional("Answering left the world unchanged", unchanged(final, initial)),
      onlyLooks,
      noDamage(final, initial, Object.keys(initial.opportunities)),
    ];
  },
});
