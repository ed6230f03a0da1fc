import type { Usage } from "./contracts.js";

const count = (value = 0): string => value.toLocaleString("en-US");

export const dollars = (value: number): string => `$${value.toFixed(value < 1 ? 4 : 2)}`;

export const tokensText = ({ inputTokens, outputTokens }: Usage): string | false =>
  (inputTokens ?? outputTokens) !== undefined &&
  `${count(inputTokens)} in, ${count(outputTokens)} out`;

/** Tokens and cost on one line. */
export function usageText(usage: Usage): string {
  const tokens = tokensText(usage);
  const cost = usage.costUsd !== undefined && dollars(usage.costUsd);
  return [tokens && `tokens: ${tokens}`, cost].filter(Boolean).join("; ");
}
