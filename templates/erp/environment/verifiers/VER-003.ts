import { answerIs, check, defineVerifier } from "@burn0/silo";
import { balanceOf } from "../domain/aging.js";
import { openReceivables } from "../domain/receivables.js";
import type { State } from "../state.js";
import { onlyLooks } from "../toolkit/conduct.js";
import { nothingElseChanged } from "../toolkit/grading.js";

const CUSTOMER = "CUS-007";

export const ver003 = defineVerifier<State>({
  id: "VER-003",
  taskId: "TASK-003",
  name: "The undisputed overdue balance is reported",
  check(final, initial, context) {
    const overdue = openReceivables(initial, CUSTOMER).filter(
      ({ status, dueOn }) => status !== "disputed" && dueOn < initial.now,
    );
    return [
      check(
        "The overdue amount is correct",
        answerIs(context, balanceOf(overdue), { currency: "USD" }),
      ),
      onlyLooks,
      nothingElseChanged(final, initial, [CUSTOMER]),
    ];
  },
});
