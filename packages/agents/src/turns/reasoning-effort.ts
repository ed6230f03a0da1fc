import type { JsonObject } from "@burn0/silo-core";
import type { Model } from "../models/resolve-model.js";
import type { ReasoningEffort } from "./given-settings.js";

/** For the models that take a number of tokens in place of a level. */
const BUDGETS: Record<ReasoningEffort, number> = {
  none: 0,
  minimal: 1024,
  low: 2048,
  medium: 8192,
  high: 16_384,
  xhigh: 24_576,
  max: 24_576,
};

const CLAUDE_WITH_BUDGET = /claude-(3|(opus|sonnet|haiku)-4($|-[0-5]|@))/;

function forClaude(name: string, effort: ReasoningEffort): JsonObject {
  if (effort === "none") return { thinking: { type: "disabled" } };
  return CLAUDE_WITH_BUDGET.test(name)
    ? { thinking: { type: "enabled", budgetTokens: BUDGETS[effort] } }
    : { thinking: { type: "adaptive" }, effort: effort === "minimal" ? "low" : effort };
}

function forGemini(name: string, effort: ReasoningEffort): JsonObject {
  if (effort === "none" || name.includes("gemini-2")) return { thinkingBudget: BUDGETS[effort] };
  return { thinkingLevel: effort === "max" ? "xhigh" : effort };
}

/** `--reasoning-effort`, as the `providerOptions` of the model's client. */
export function effortOptions(
  { provider, modelId }: Model,
  effort: ReasoningEffort,
): Record<string, JsonObject> {
  if (provider.includes("anthropic")) return { anthropic: forClaude(modelId, effort) };
  if (provider.startsWith("google")) {
    const options = { thinkingConfig: forGemini(modelId, effort) };
    return { google: options, vertex: options };
  }
  const [client = ""] = provider.split(".");
  const options = { reasoningEffort: effort };
  return { openai: options, [client]: options };
}
