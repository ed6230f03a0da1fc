import { check, defineVerifier } from "@burn0/silo";
import expectedByTask from "../data/expected.json" with { type: "json" };
import type { State } from "../state.js";
import { type Expected, faultsOf } from "./grade.js";

export const verifiers = Object.entries<Expected>(expectedByTask).map(([taskId, expected]) =>
  defineVerifier<State>({
    id: taskId.replace("TASK", "VER"),
    taskId,
    name: "τ-bench's grading rule",
    // One check, so that the reward is 0 or 1, as τ-bench's is.
    async check(final, initial, context) {
      const faults = await faultsOf(expected, final, initial, context);
      const label = "The conversation ends with the expected world and outputs";
      return [check(label, faults.length === 0, faults.join("; "))];
    },
  }),
);
