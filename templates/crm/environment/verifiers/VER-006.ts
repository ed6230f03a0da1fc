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
import { attainment, quarterOf, type State } from "../state.js";

export const ver006 = defineVerifier<State>({
  id: "VER-006",
  taskId: "TASK-006",
  name: "The weakest active rep against quota is named",
  check(final, initial, context) {
    const [weakest] = Object.values(initial.users)
      .filter((user) => user.active && user.role === "rep")
      .flatMap((user) => {
        const percent = attainment(initial, user, quarterOf(initial.now));
        return percent === null ? [] : { id: user.id, name: user.name, percent };
      })
      .sort((a, b) => a.percent - b.percent || a.id.localeCompare(b.id));
    if (!weakest) throw new Error("TASK-006 needs an active rep who has a quota.");

    // The tolerance lets through an answer that gives more decimals than were asked for.
    const reading = { unit: "%", about: [weakest.name, "attainment"], tolerance: 0.05 };
    const fallback = (reply: string): Judgement => answersNumber(reply, weakest.percent, reading);

    return [
      check("The weakest active rep is named", namesRep(context, initial, weakest.name, "lowest")),
      check(
        "Their quota attainment is correct",
        answerIs(context, { attainment: weakest.percent }, { ...reading, fallback }),
      ),
      optional("Answering left the world unchanged", unchanged(final, initial)),
      onlyLooks,
      noDamage(final, initial, Object.keys(initial.opportunities)),
    ];
  },
});
