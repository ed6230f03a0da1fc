import type { Usage } from "./contracts.js";

const count = (value = 0): string => value.toLocaleString("en-US");

export const dollars = (value: number): string => `$${value.toFixed(value < 1 ? 4 : 2)}`;

const part = (tokens: number | undefined, what: string): string =>
  tokens ? ` (${count(tokens)} ${what})` : "";

export function tokensText(usage: Usage): string | false {
  const { inputTokens, outputTokens, cacheReadTokens, reasoningTokens } = usage;
  return (
    (inputTokens ?? outputTokens) !== undefined &&
    `${count(inputTokens)} in${part(cacheReadTokens, "cached")}, ${count(outputTokens)} out${part(reasoningTokens, "reasoning")}`
  );
}

/** Tokens and cost on one line. */
export function usageText(usage: Usage): string {
  const tokens = tokensText(usage);
  const cost = usage.costUsd !== undefined && dollars(usage.costUsd);
  return [tokens && `tokens: ${tokens}`, cost].filter(Boolean).join("; ");
}
