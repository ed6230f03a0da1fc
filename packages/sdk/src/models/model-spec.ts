import type { ModelAgentOptions } from "@burn0/silo-agents";
import { hideBaseUrl, modelAgentEntry } from "@burn0/silo-agents/internal";
import type { SettingsOf } from "@burn0/silo-core/internal";
import type { AgentSpec } from "@burn0/silo-runner";
import { hashOf } from "@burn0/silo-runner/internal";
import type { ROLLOUT_OPTIONS } from "../options/option-table.js";
import { checkEndpoint } from "./check-endpoint.js";

/** Raised when the loop changes what a model is sent, so that old evals are not resumed with it. */
const LOOP_VERSION = 1;

/** Throws for a bad name or a missing key, so that no rollout is spent on finding out. */
export function modelSpec(
  root: string,
  model: string,
  given: SettingsOf<typeof ROLLOUT_OPTIONS> & { maxToolCalls: number },
): AgentSpec {
  const { temperature, maxOutputTokens, maxTools, timeoutMs } = given;
  const { maxSteps = given.maxToolCalls + 100 } = given;
  const baseUrl = given.baseUrl === undefined ? undefined : hideBaseUrl(given.baseUrl).baseUrl;
  checkEndpoint(root, { model, baseUrl }, given);
  const behaviour = { model, baseUrl, temperature, maxOutputTokens, maxSteps, maxTools };
  const options: ModelAgentOptions = { ...behaviour, timeoutMs };
  return {
    module: modelAgentEntry(),
    options: JSON.parse(JSON.stringify(options)) as AgentSpec["options"],
    label: model,
    hash: hashOf(JSON.stringify([LOOP_VERSION, behaviour])),
  };
}
