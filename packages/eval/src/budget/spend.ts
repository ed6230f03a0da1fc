import { isErrored, type Usage } from "@burn0/silo-core";
import { isUnpriced } from "@burn0/silo-core/internal";
import { sum } from "../statistics/task-counts.js";
import type { EvalRow } from "../store/eval-record.js";

/** What the agent, the user and the judge used together, in every attempt at every rollout. */
export type Spend = {
  /** These two sum what is known. They are the whole only while the counts below are 0. */
  costUsd: number;
  tokens: number;
  /** How many rollouts have a cost that is not known, and how many a number of tokens. */
  unknownCost: number;
  unknownTokens: number;
  /** In how many only the user or the judge reported anything, and not the agent. */
  withoutAgent: number;
};

export const NO_SPEND: Spend = {
  costUsd: 0,
  tokens: 0,
  unknownCost: 0,
  unknownTokens: 0,
  withoutAgent: 0,
};

export const tokensOf = (usage: Usage): number =>
  (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0);

const isBareCost = (usage: Usage): boolean => Number(usage.costUsd) > 0 && tokensOf(usage) === 0;

/** A rollout that broke before its first answer or call has had nothing to report. */
const didWork = ({ toolCalls, terminationReason }: EvalRow): boolean =>
  !isErrored(terminationReason) && (toolCalls > 0 || terminationReason === "completed");

/** `isAgentFree` is for a solution, which calls no model. */
export function addSpend(spend: Spend, row: EvalRow, isAgentFree: boolean): Spend {
  const used = [row.usage, row.userUsage, row.judgeUsage].filter((usage) => !!usage);
  const isAgentSilent = !isAgentFree && !row.usage && didWork(row);
  const isSilent = isAgentSilent && used.length === 0;
  const costUsd = spend.costUsd + sum(used.map((usage) => usage.costUsd ?? 0));
  return {
    // Rounded, or ten rollouts at a cent would not reach ten cents.
    costUsd: Number(costUsd.toFixed(12)),
    tokens: spend.tokens + sum(used.map(tokensOf)),
    unknownCost: spend.unknownCost + Number(isSilent || used.some(isUnpriced)),
    unknownTokens: spend.unknownTokens + Number(isSilent || used.some(isBareCost)),
    withoutAgent: spend.withoutAgent + Number(isAgentSilent && !isSilent),
  };
}
