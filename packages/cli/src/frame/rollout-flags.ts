import { DEFAULT_MAX_TOOL_CALLS, DEFAULT_TIMEOUT_MS } from "@burn0/silo-core";
import { duration, oneOf, text, toggle, wholeNumber } from "./options.js";

/** The flags of every command that runs an agent. Their keys are the SDK's `RolloutOptions`. */
export const rolloutFlags = {
  agent: text("The agent's file; the default is silo.agent.ts, .js or .mjs"),
  solution: toggle("Run the task's reference solution"),
  maxToolCalls: {
    ...wholeNumber("How many calls a rollout may make", { min: 0 }),
    defaultText: String(DEFAULT_MAX_TOOL_CALLS),
  },
  timeoutMs: {
    ...duration("How long a rollout may take: 1500, 30s, 2m"),
    defaultText: String(DEFAULT_TIMEOUT_MS),
  },
  isolation: oneOf(["worker", "process"], "Whether rollouts share processes, or each gets its own"),
};
