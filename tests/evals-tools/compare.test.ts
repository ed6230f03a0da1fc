import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { agent, createShop, SELL } from "./testing/shop.js";

afterAll(removeProjects);

it("finds a gain on every task, and none between an eval and itself", async () => {
  const tasks = ["T1", "T2", "T3", "T4", "T5", "T6"];
  const shop = createShop("", { tasks });
  const { evalId } = (await shop.mustSilo("eval --json")).json;
  shop.write({ "silo.agent.ts": agent(SELL) });
  await shop.mustSilo("eval");
  const { json } = await shop.mustSilo(`compare ${evalId} latest --json`);
  expect(json).toMatchObject({ difference: 1, verdict: "better", better: tasks, warnings: [] });
  // 0.75 − t(5) × √(0.3125 / 8)
  expect(json.interval).toEqual([expect.closeTo(0.2419, 3), 1]);
  expect((await shop.mustSilo("compare latest latest")).stdout).toContain(
    "cannot tell A and B apart",
  );
});

it("says what makes two evals unlike, and counts errored rollouts as not passed", async () => {
  const shop = createShop(SELL, { tasks: ["T1", "T2", "T3"] });
  const { evalId } = (await shop.mustSilo("eval --runs 2 --json")).json;
  shop.edit({ price: 6 });
  shop.write({ "silo.agent.ts": agent(`if (taskId === "T2" && trial) outage(); ${SELL}`) });
  await shop.silo("eval --runs 2 --task T1 --task T2");
  const { json } = await shop.mustSilo(`compare ${evalId} latest --json`);
  expect(json).toMatchObject({
    difference: -0.25,
    verdict: "inconclusive",
    worse: ["T2"],
    environmentChanged: true,
    a: { unpairedTasks: ["T3"] },
    b: { rollouts: 4, errored: 1 },
  });
  expect(json.warnings).toHaveLength(3);
});

it("warns when only one of two evals had faults", async () => {
  const shop = createShop(SELL, { tasks: ["T1"] });
  const { evalId } = (await shop.mustSilo("eval --json")).json;
  await shop.mustSilo("eval --faults 0.5");
  const { json } = await shop.mustSilo(`compare ${evalId} latest --json`);
  expect(json.warnings).toEqual(["The two had different faults."]);
});
