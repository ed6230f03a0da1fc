import { expect, it } from "vitest";
import { addUsage, AgentUsage } from "./usage.js";

const priced = { inputTokens: 1, costUsd: 2 };
const unpriced = { inputTokens: 1 };

it.each([
  [[priced, undefined, priced], { inputTokens: 2, costUsd: 4 }],
  [[priced, { inputTokens: 0 }], priced],
  [[priced, unpriced, priced], { inputTokens: 3 }],
  [[unpriced, priced], { inputTokens: 2 }],
])("knows the cost of %j only if all its tokens have one", (parts, sum) => {
  expect(parts.reduce(addUsage, undefined)).toStrictEqual(sum);
});

it("takes an agent's own bill in place of estimates, and not on top of them", () => {
  const usage = new AgentUsage();
  usage.add({ usage: priced, costEstimated: true });
  usage.add({ usage: unpriced });
  usage.add({ usage: { costUsd: 5 } });
  expect(usage.total).toEqual({ inputTokens: 2, costUsd: 5 });
});
