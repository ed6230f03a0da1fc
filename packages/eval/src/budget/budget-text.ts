import { dollars } from "@burn0/silo-core/internal";
import type { Budget } from "./budget.js";

const count = (value: number): string => value.toLocaleString("en-US");

function stopText({ stop, spent }: Budget): string | undefined {
  if (stop === "unknown_cost") {
    return `stopped, as the cost of ${spent.unknownCost} of the rollouts is not known`;
  }
  if (stop === "unknown_tokens") {
    return `stopped, as ${spent.unknownTokens} of the rollouts reported no tokens`;
  }
  return stop && "reached";
}

export function budgetText(budget: Budget): string {
  const { maxCost, maxTokens, spent } = budget;
  const atLeast = (unknown: number): string =>
    unknown + spent.withoutAgent > 0 ? "at least " : "";
  return [
    maxCost !== undefined &&
      `${atLeast(spent.unknownCost)}${dollars(spent.costUsd)} of ${dollars(maxCost)}`,
    maxTokens !== undefined &&
      `${atLeast(spent.unknownTokens)}${count(spent.tokens)} of ${count(maxTokens)} tokens`,
    spent.withoutAgent > 0 &&
      `the agent reported no usage in ${spent.withoutAgent} of the rollouts`,
    stopText(budget),
  ]
    .filter(Boolean)
    .join("; ");
}
