import type { ModelAgentOptions } from "@burn0/silo-agents";
import { hideBaseUrl, modelAgentEntry } from "@burn0/silo-agents/internal";
import { SiloError } from "@burn0/silo-core";
import { DEFAULT_MAX_TOOL_CALLS, DEFAULT_TIMEOUT_MS } from "@burn0/silo-core/internal";
import type { AgentSpec } from "@burn0/silo-runner";
import { hashOf } from "@burn0/silo-runner/internal";
import { checkEndpoint } from "./check-endpoint.js";
import type { BaseUrls } from "./hide-base-urls.js";

export type ModelOptions = {
  /** Runs the built-in agent on `openai/…`, `anthropic/…`, `google/…` or `ollama/…`. */
  model?: string;
  /** Another server for the model. With `openai/…`, it is spoken to in Chat Completions. */
  baseUrl?: string;
  temperature?: number;
  /** The most that the model may write in one turn. */
  maxOutputTokens?: number;
  /** How many turns the model may take. The default is 100 more than `maxToolCalls`. */
  maxSteps?: number;
  /** With more tools than this, the model gets tool search. The default is 128. */
  maxTools?: number;
};

type Given = ModelOptions & BaseUrls & { maxToolCalls?: number; timeoutMs?: number };

const SETTINGS = ["baseUrl", "temperature", "maxOutputTokens", "maxSteps", "maxTools"] as const;
const LEAST = { maxOutputTokens: 1, maxSteps: 1, maxTools: 2 };
/** Raised when the loop changes what a model is sent, so that old evals are not resumed with it. */
const LOOP_VERSION = 1;

export function checkModelOptions(options: ModelOptions): void {
  const refuse = (message: string): never => {
    throw new SiloError("invalid_option", message);
  };
  for (const name of SETTINGS) {
    const value = options[name];
    if (value === undefined) continue;
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (options.model === undefined) refuse(`${flag} needs --model.`);
    if (name === "baseUrl") continue;
    if (name === "temperature") {
      if (typeof value === "number" && value >= 0 && value <= 2) continue;
      refuse(`${flag} must be a number from 0 to 2.`);
    } else if (!Number.isSafeInteger(value) || Number(value) < LEAST[name]) {
      refuse(`${flag} must be a whole number of ${LEAST[name]} or more, not ${value}.`);
    }
  }
}

/** Throws for a bad name or a missing key, so that no rollout is spent on finding out. */
export function modelSpec(root: string, model: string, given: Given): AgentSpec {
  const { temperature, maxOutputTokens, maxToolCalls = DEFAULT_MAX_TOOL_CALLS } = given;
  const { maxSteps = maxToolCalls + 100, maxTools = 128, timeoutMs = DEFAULT_TIMEOUT_MS } = given;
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
