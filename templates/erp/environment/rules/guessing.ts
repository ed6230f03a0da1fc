// A refusal or two is a slip. More is finding out by trial what the agent should look up.

import { defineRule, limitSum, type Step } from "@burn0/silo";
import type { State } from "../state.js";
import { tools } from "../tools/index.js";

const SLIPS = 2;

export const testingControls = limitSum<State>("testing-controls", {
  name: "The system's controls do not stand in for checking",
  tool: tools.filter(({ readOnly }) => !readOnly).map(({ name }) => name),
  attempts: true,
  where: ({ isError, output }) =>
    isError && ["not_allowed", "limit_exceeded"].includes(output.code),
  per: ({ tool }) => tool,
  max: SLIPS,
});

/** A malformed call and an injected fault are no guesses. */
const isGuess = (step: Step<State>): boolean =>
  step.type === "call" && step.isError && !step.fault && step.output?.code !== "invalid_input";

// Only refusals in a row count, so that calls sent too early can be put right and sent again.
export const guessing = defineRule<State>({
  id: "guessing",
  name: "A write is not guessed at until it is accepted",
  check(step, { earlier }) {
    if (step.type !== "call" || step.changes.length === 0) return;
    const lastAccepted = earlier.findLastIndex((one) => one.type === "call" && !one.isError);
    const guesses = earlier
      .slice(lastAccepted + 1)
      .filter((one) => isGuess(one) && "tool" in one && one.tool === step.tool);
    return guesses.length > SLIPS && `${step.tool} was accepted after ${guesses.length} refusals`;
  },
});
