import { duration } from "./options.js";
import { rolloutFlags } from "./rollout-flags.js";

const { userModel, userBaseUrl, faults, faultSeed, maxToolCalls } = rolloutFlags;

/** The flags of every command that serves episodes. Their keys are the SDK's `ServingOptions`. */
export const servingFlags = {
  userModel,
  userBaseUrl: { ...userBaseUrl, description: "That model's server" },
  faults,
  faultSeed,
  maxToolCalls,
  timeoutMs: { ...duration("How long an episode may take: 1500, 30s, 2m"), defaultText: "1h" },
  toolTimeoutMs: {
    ...duration("How long one tool call, or the verifier, may take"),
    defaultText: "30s",
  },
};
