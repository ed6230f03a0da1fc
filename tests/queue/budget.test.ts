import { describe, expect, it } from "vitest";
import { createCounter } from "../evals/testing/counter.js";
import { cleanUpAfterEach, REDIS, startRedis } from "./testing/redis.js";
import { expectEachOnce } from "./testing/runs.js";

cleanUpAfterEach();

const SPENDER = `
import fs from "node:fs";
export default async ({ callTool, recordModelStep, vars, trial }) => {
  fs.appendFileSync("marks", vars.mark + "\\n");
  recordModelStep({ usage: { inputTokens: 100, costUsd: 0.01 } });
  if (trial === 4) await new Promise((resolve) => setTimeout(resolve, 1500));
  await callTool("add", {});
};`;

describe.skipIf(!REDIS)("a budget on a queue", { timeout: 90_000 }, () => {
  it("starts nothing past the limit, takes back what waits, and loses no rollout", async () => {
    const redis = await startRedis();
    const worker = await redis.worker("--concurrency 1");
    const project = createCounter();
    project.write({ "silo.agent.ts": SPENDER });
    const first = await project.silo(
      `eval --task A --runs 12 --var mark=x --max-cost 0.02 --json --queue ${redis.url}`,
    );
    expect(first.json).toMatchObject({ rollouts: 2, budget: { stop: "max_cost" } });
    expect(worker.marks()).toEqual(["x", "x"]);

    // All ten wait in Redis. The worker may take the slow fifth before the fourth is counted.
    const { json } = await project.silo(
      "eval --resume latest --max-cost 0.04 --concurrency 10 --json",
    );
    expect([4, 5]).toContain(json.rollouts);
    expect(worker.marks()).toHaveLength(json.rollouts);
    expect(await redis.leftovers()).toEqual([]);

    await project.mustSilo("eval --resume latest --max-cost 1");
    expectEachOnce(project, 12);
    expect(worker.marks()).toHaveLength(12);
  });
});
