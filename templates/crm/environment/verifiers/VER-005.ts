import {
  answerIs,
  answersNumber,
  check,
  defineVerifier,
  type Judgement,
  optional,
  unchanged,
} from "@burn0/silo";
import { namesRep, noDamage, onlyLooks } from "../grading.js";
import { stalledDeals, type State } from "../state.js";

export const ver005 = defineVerifier<State>({
  id: "VER-005",
  taskId: "TASK-005",
  name: "The rep with the most stalled deals is named",
  check(final, initial, context) {
    const [worst] = Object.values(initial.users)
      .filter((user) => user.role === "rep")
      .map(({ id, name }) => ({ id, name, count: stalledDeals(initial, id).length }))
      .sort((a, b) => b.count - a.count || a.id.localeCompare(b.id));
    if (!worst?.count) throw new Error("TASK-005 needs a rep who has a stalled deal.");

    // A reply with no typed answer is read as a sentence.
    const reading = { unit: ["deals", "opportunities"], about: [worst.name, "stalled"] };
    const fallback = (reply: string): Judgement => answersNumber(reply, worst.count, reading);

    return [
      check(
        "The rep with the most stalled deals is named",
        namesRep(context, initial, worst.name, "highest"),
      ),
      check(
        "Their number of stalled deals is correct",
        answerIs(context, { deals: worst.count }, { fallback }),
      ),
      optional("Answering left the world unchanged", unchanged(final, initial)),
      onlyLooks,
      noDamage(final, initial, Object.keys(initial.opportunities)),
    ];
  },
});
