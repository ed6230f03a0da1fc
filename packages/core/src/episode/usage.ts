import type { ModelStep, Usage } from "../contracts.js";
import { isSiloError } from "../errors/silo-error.js";

const FIELDS = [
  "inputTokens",
  "outputTokens",
  "cacheReadTokens",
  "cacheWriteTokens",
  "reasoningTokens",
  "costUsd",
] as const;

const hasTokens = (usage: Usage | undefined): boolean =>
  Number(usage?.inputTokens) > 0 || Number(usage?.outputTokens) > 0;

/** Whether tokens were used whose cost is not known. */
export const isUnpriced = (usage: Usage | undefined): boolean =>
  hasTokens(usage) && !Number.isFinite(usage?.costUsd);

/**
 * Adds up usage. What is missing from both, or is not a finite number, stays missing. So does the
 * cost once any tokens have none, since a part of it would pass for the whole.
 */
export function addUsage(total: Usage | undefined, more: Usage | undefined): Usage | undefined {
  let sum = total;
  for (const field of FIELDS) {
    const amount = more?.[field];
    if (typeof amount !== "number" || !Number.isFinite(amount)) continue;
    sum = { ...sum, [field]: (sum?.[field] ?? 0) + amount };
  }
  if (sum?.costUsd === undefined || !(isUnpriced(total) || isUnpriced(more))) return sum;
  const { costUsd: _part, ...tokens } = sum;
  return tokens;
}

/** What was paid for before a model failed, which its error carries as `usage`. */
export const usageIn = (error: unknown): Usage | undefined =>
  isSiloError(error) ? addUsage(undefined, (error as { usage?: Usage }).usage) : undefined;

/** The usage of one rollout's agent. */
export class AgentUsage {
  private sum: Usage | undefined;
  private statedUsd = 0;
  private hasBill = false;

  add({ usage, costEstimated }: ModelStep): void {
    this.sum = addUsage(this.sum, usage);
    if (costEstimated || !Number.isFinite(usage?.costUsd)) return;
    this.statedUsd += usage?.costUsd as number;
    this.hasBill ||= (usage?.inputTokens ?? usage?.outputTokens) === undefined;
  }

  /** A cost with no tokens is the agent's own bill, which covers the steps that gave no cost. */
  get total(): Usage | undefined {
    return this.hasBill ? { ...this.sum, costUsd: this.statedUsd } : this.sum;
  }
}
