import type { ModelChoice } from "../models/endpoint.js";

export type ModelAgentOptions = ModelChoice & {
  temperature?: number;
  maxOutputTokens?: number;
  maxSteps: number;
  maxTools: number;
  /** The rollout's limit, so that a failing provider is blamed before the agent would be. */
  timeoutMs: number;
};
