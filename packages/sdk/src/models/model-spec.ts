import { modelAgentEntry, modelCostEntry } from "@burn0/silo-agents/internal";
import type { SettingsOf } from "@burn0/silo-core/internal";
import type { AgentSpec } from "@burn0/silo-runner";
import { hashOf } from "@burn0/silo-runner/internal";
import type { ROLLOUT_OPTIONS } from "../options/option-table.js";
import type { ChosenModel } from "./choose-model.js";
import { readPrices } from "./read-prices.js";

/** Raised when the loop changes what a model is sent, so that old evals are not resumed with it. */
const LOOP_VERSION = 1;

/** The built-in agent on a model. */
export function modelSpec(
  { identity, options, ...chosen }: ChosenModel,
  given: SettingsOf<typeof ROLLOUT_OPTIONS> & { maxToolCalls: number },
): AgentSpec {
  const { temperature, maxOutputTokens, maxTools, reasoningEffort, timeoutMs } = given;
  const { maxSteps = given.maxToolCalls + 100 } = given;
  const settings = { temperature, maxOutputTokens, maxSteps, maxTools, reasoningEffort };
  const all = { ...options, ...settings, timeoutMs };
  return {
    ...chosen,
    module: modelAgentEntry(),
    options: JSON.parse(JSON.stringify(all)) as AgentSpec["options"],
    hash: hashOf(JSON.stringify([LOOP_VERSION, { ...identity, ...settings }])),
  };
}

/** For an agent that calls a model by itself, and records the tokens. */
export function pricingOf(cwd: string, prices: string | undefined): AgentSpec["pricing"] {
  return { module: modelCostEntry(), prices: readPrices(cwd, prices) };
}
