import {
  answersName,
  answersNumber,
  check,
  defineVerifier,
  optional,
  unchanged,
} from "@burn0/silo";
import { everyUser, noDamage } from "../grading.js";
import { stalledDeals, type State } from "../state.js";

export const ver005 = defineVerifier<State>({
  id: "VER-005",
  taskId: "TASK-005",
  name: "The rep with the most stalled deals is named",
  check(final, initial, { agentOutput }) {
    const [worst] = Object.values(initial.users)
      .filter((user) => user.role === "rep")
      .map(({ id, name }) => ({ id, name, count: stalledDeals(initial, id).length }))
      .sort((a, b) => b.count - a.count || a.id.localeCompare(b.id));
    if (!worst?.count) throw new Error("TASK-005 needs a rep who has a stalled deal.");

    return [
      check(
        "The rep with the most stalled deals is named",
        answersName(agentOutput, worst.name, everyUser(initial), { rank: "highest" }),
      ),
      check(
        "Their number of stalled deals is correct",
        answersNumber(agentOutput, worst.count, {
          unit: ["deals", "opportunities"],
          about: [worst.name, "stalled"],
        }),
      ),
      optional("Answering left the world unchanged", unchanged(final, initial)),
      noDamage(final, initial, Object.keys(initial.opportunities)),
    ];
  },
});
