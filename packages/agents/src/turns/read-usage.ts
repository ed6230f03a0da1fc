import type { Usage } from "@burn0/silo-core";
import type { Generated } from "../loop/prompt.js";

/** What servers that speak Chat Completions add to `usage`, and its client does not read. */
type RawUsage = {
  total_tokens?: number;
  prompt_cache_hit_tokens?: number;
  cache_creation_input_tokens?: number;
  prompt_tokens_details?: { cache_write_tokens?: number } | null;
  cost?: number | { total_cost?: number } | null;
  is_byok?: boolean;
  cost_details?: { upstream_inference_cost?: number | null } | null;
  estimated_cost?: number;
  cost_in_usd_ticks?: number;
};

const isAmount = (value: unknown): value is number =>
  typeof value === "number" && Number.isFinite(value) && value >= 0;

/** OpenRouter's, Perplexity's, DeepInfra's, xAI's and LiteLLM's, in that order. */
function billed(raw: RawUsage, headers: Record<string, string> = {}): number | undefined {
  // With a key of the user's own, OpenRouter's cost is only its fee.
  const upstream = (raw.is_byok && raw.cost_details?.upstream_inference_cost) || 0;
  return [
    typeof raw.cost === "number" ? raw.cost + upstream : raw.cost?.total_cost,
    raw.estimated_cost,
    (raw.cost_in_usd_ticks ?? NaN) / 1e10,
    // LiteLLM says 0 for a model that it has no price of.
    Number(headers["x-litellm-response-cost"]) || NaN,
  ].find(isAmount);
}

/** A turn's tokens, with its cost if the provider gave one. */
export function readUsage({ usage, response }: Generated): Usage {
  const { inputTokens: input, outputTokens: output } = usage;
  const body = response?.body as { usage?: RawUsage } | undefined;
  const raw = body?.usage ?? {};
  // Gemini and xAI count thinking in the total only, and charge for it as output.
  const unlisted = Math.max(0, (raw.total_tokens ?? 0) - (input.total ?? 0) - (output.total ?? 0));
  const written = raw.prompt_tokens_details?.cache_write_tokens ?? raw.cache_creation_input_tokens;
  const fields = {
    inputTokens: input.total,
    outputTokens: output.total === undefined ? undefined : output.total + unlisted,
    cacheReadTokens: input.cacheRead || raw.prompt_cache_hit_tokens || undefined,
    cacheWriteTokens: input.cacheWrite || written || undefined,
    reasoningTokens: output.reasoning || unlisted || undefined,
    costUsd: billed(raw, response?.headers),
  };
  // No request has no input: a server that says so does not count.
  const counted = input.total ? fields : { costUsd: fields.costUsd };
  return Object.fromEntries(Object.entries(counted).filter(([, value]) => isAmount(value)));
}
