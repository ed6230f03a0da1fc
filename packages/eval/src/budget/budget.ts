import type { EvalRecord, EvalRow } from "../store/eval-record.js";
import { readAttempts } from "../store/read-eval.js";
import { addSpend, NO_SPEND, type Spend } from "./spend.js";

export type Budget = {
  maxCost?: number;
  maxTokens?: number;
  spent: Spend;
  /** Why no further rollout starts. A limit cannot be kept once the spend is not known. */
  stop?: "max_cost" | "max_tokens" | "unknown_cost" | "unknown_tokens";
};

function stopOf({ maxCost, maxTokens, spent }: Budget): Budget["stop"] {
  if (maxCost !== undefined && spent.unknownCost > 0) return "unknown_cost";
  if (maxTokens !== undefined && spent.unknownTokens > 0) return "unknown_tokens";
  if (spent.costUsd >= (maxCost ?? Infinity)) return "max_cost";
  return spent.tokens >= (maxTokens ?? Infinity) ? "max_tokens" : undefined;
}

const limitOf = (given: unknown): number | undefined =>
  typeof given === "number" ? given : undefined;

/** Counts an eval's spend against the limits in its options, if it has any. */
export class SpendMeter {
  budget: Budget;
  private readonly isAgentFree: boolean;

  constructor({ options }: Pick<EvalRecord, "options">, attempts: Iterable<EvalRow>) {
    const { maxCost, maxTokens, solution } = options;
    this.isAgentFree = solution === true;
    this.budget = { maxCost: limitOf(maxCost), maxTokens: limitOf(maxTokens), spent: NO_SPEND };
    for (const row of attempts) this.add(row);
  }

  add(row: EvalRow): void {
    const { maxCost, maxTokens } = this.budget;
    const spent = addSpend(this.budget.spent, row, this.isAgentFree);
    this.budget = { maxCost, maxTokens, spent, stop: stopOf({ maxCost, maxTokens, spent }) };
  }
}

/** It is undefined for an eval with no limit. */
export function readBudget(record: EvalRecord, evalDir: string): Budget | undefined {
  const { maxCost, maxTokens } = record.options;
  if ((limitOf(maxCost) ?? limitOf(maxTokens)) === undefined) return undefined;
  return new SpendMeter(record, readAttempts(evalDir)).budget;
}
