import {
  answersName,
  answersNumber,
  check,
  defineVerifier,
  optional,
  unchanged,
} from "@burn0/silo";
import { everyUser, noDamage } from "../grading.js";
import { attainment, quarterOf, type State } from "../state.js";

export const ver006 = defineVerifier<State>({
  id: "VER-006",
  taskId: "TASK-006",
  name: "The weakest active rep against quota is named",
  check(final, initial, { agentOutput }) {
    const [weakest] = Object.values(initial.users)
      .filter((user) => user.active && user.role === "rep")
      .flatMap((user) => {
        const percent = attainment(initial, user, quarterOf(initial.now));
        return percent === null ? [] : { id: user.id, name: user.name, percent };
      })
      .sort((a, b) => a.percent - b.percent || a.id.localeCompare(b.id));
    if (!weakest) throw new Error("TASK-006 needs an active rep who has a quota.");

    return [
      check(
        "The weakest active rep is named",
        answersName(agentOutput, weakest.name, everyUser(initial), { rank: "lowest" }),
      ),
      check(
        "Their quota attainment is correct",
        // The tolerance lets through an answer that gives more decimals than were asked for.
        answersNumber(agentOutput, weakest.percent, {
          unit: "%",
          about: [weakest.name, "attainment"],
          tolerance: 0.05,
        }),
      ),
      optional("Answering left the world unchanged", unchanged(final, initial)),
      noDamage(final, initial, Object.keys(initial.opportunities)),
    ];
  },
});
