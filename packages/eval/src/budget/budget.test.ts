import { expect, it } from "vitest";
import { budgetText } from "./budget-text.js";
import { SpendMeter } from "./budget.js";

const row = (fields) => ({ terminationReason: "completed", toolCalls: 1, ...fields });
const budgetOf = (options, ...rows) => new SpendMeter({ options }, rows.map(row)).budget;
const cent = { inputTokens: 90, outputTokens: 10, cacheReadTokens: 50, costUsd: 0.01 };

it("reaches ten cents with the tenth cent, and not before", () => {
  const cents = (count) => Array.from({ length: count }, () => ({ usage: cent }));
  expect(budgetOf({ maxCost: 0.1 }, ...cents(9)).stop).toBeUndefined();
  expect(budgetOf({ maxCost: 0.1 }, ...cents(10)).stop).toBe("max_cost");
});

it("counts the agent, the user and the judge together, and cached tokens once", () => {
  expect(
    budgetOf({ maxTokens: 300 }, { usage: cent, userUsage: cent, judgeUsage: cent }),
  ).toMatchObject({ spent: { tokens: 300, costUsd: 0.03 }, stop: "max_tokens" });
});

it.each([
  [{ maxCost: 5 }, { usage: cent, judgeUsage: { inputTokens: 1 } }, "unknown_cost"],
  [{ maxCost: 5 }, {}, "unknown_cost"],
  [{ maxTokens: 500 }, {}, "unknown_tokens"],
  [{ maxTokens: 500 }, { usage: { costUsd: 1 } }, "unknown_tokens"],
  [{ maxTokens: 500 }, { usage: { inputTokens: 1 } }, undefined],
  [{ maxCost: 5, maxTokens: 500 }, { usage: { costUsd: 0 } }, undefined],
  [{ maxCost: 5, solution: true }, {}, undefined],
  [{ maxCost: 5 }, { terminationReason: "provider_error", toolCalls: 0 }, undefined],
  [{ maxCost: "none" }, {}, undefined],
])("with %j, a rollout with %j stops it as %s", (options, fields, stop) => {
  expect(budgetOf(options, fields).stop).toBe(stop);
});

it("does not pass the judge's spend off as the whole", () => {
  expect(budgetText(budgetOf({ maxCost: 2 }, { judgeUsage: cent }))).toBe(
    "at least $0.0100 of $2.00; the agent reported no usage in 1 of the rollouts",
  );
});
