import { expect, it } from "vitest";
import { startModelServer } from "../testing/model-server.js";
import {
  cleanUpAfterAll,
  createShop,
  createTalkingShop,
  playAllRoles,
  SOLVED,
} from "./testing/shop.js";

cleanUpAfterAll();

const near = (dollars: number) => expect.closeTo(dollars, 10);

it("counts the agent, the user and the judge apart, from the trace to the report", async () => {
  const server = await startModelServer(playAllRoles);
  const shop = createTalkingShop();
  shop.write({ "prices.json": { "openai/user": { input: 1000, output: 2000 } } });
  const flags = `--model openai/gpt-4o --base-url ${server.url} --user-model openai/user --judge-model openai/judge`;
  const { json: report } = await shop.silo(`eval --json --prices prices.json ${flags}`);
  const used = {
    // At $2.50 and $10 for a million.
    usage: { inputTokens: 30, outputTokens: 9, costUsd: near(0.000165) },
    userUsage: { inputTokens: 20, outputTokens: 6, costUsd: near(0.032) },
    judgeUsage: { inputTokens: 10, outputTokens: 3 },
  };
  expect(report).toMatchObject({ passed: 1, ...used });
  expect(report.judgeUsage).not.toHaveProperty("costUsd");
  const row = JSON.parse(shop.read(`.silo/evals/${report.evalId}/results.jsonl`));
  expect(row).toMatchObject(used);
  expect(JSON.parse(shop.read(`.silo/runs/${row.runId}/run.json`))).toMatchObject(used);
  expect(shop.read(`.silo/runs/${row.runId}/trace.jsonl`)).toMatch(/"user_left".*"costUsd"/);
});

it("prices an agent file's steps, and knows no total unless it knows every part", async () => {
  const shop = createShop();
  shop.write({
    "silo.agent.mjs": `export default ({ trial, recordModelStep }) => recordModelStep({
      model: ["gpt-4o", "mine"][trial], usage: { inputTokens: 1e6, outputTokens: 0 } });`,
    "prices.json": { mine: { input: 1, output: 1 } },
  });
  const [partly, wholly] = await Promise.all(
    ["", "--prices prices.json"].map((flag) => shop.silo(`eval --json --runs 2 ${flag}`)),
  );
  expect(partly.json.usage).toEqual({ inputTokens: 2e6, outputTokens: 0 });
  expect((await shop.silo(`evals show ${partly.json.evalId}`)).stdout).toMatch(/Cost +unknown/);
  expect(wholly.json.usage.costUsd).toBe(3.5);
});

it("refuses a bad prices file before any request", async () => {
  const server = await startModelServer(SOLVED);
  const shop = createShop();
  shop.write({ "prices.json": { m: { input: 1, ouput: 2 } } });
  const { printed } = await shop.chat(server, "--prices prices.json");
  expect(printed).toMatch(/prices_invalid.*Did you mean/s);
  expect(server.requests).toEqual([]);
});

const unusable = (finish_reason: string) => ({
  status: 200,
  headers: { "retry-after": "0" },
  body: JSON.stringify({
    choices: [{ message: { role: "assistant", content: "" }, finish_reason }],
    usage: { prompt_tokens: 100, completion_tokens: 1, cost: 0.5 },
  }),
});

it.each([
  ["agent", "error", "usage", 6],
  ["agent", "tool_calls", "usage", 6],
  ["user", "length", "userUsage", 1],
  ["judge", "stop", "judgeUsage", 2],
])(
  "counts what the %s paid for empty replies that finish with %s",
  async (role, finish, field, replies) => {
    const server = await startModelServer((request) =>
      request.body.model === role ? unusable(finish) : playAllRoles(request),
    );
    const { result } = await createTalkingShop().run(
      `--model openai/agent --base-url ${server.url} --user-model openai/user --judge-model openai/judge`,
    );
    expect(result).toMatchObject({
      terminationReason: "provider_error",
      [field]: { inputTokens: 100 * replies, costUsd: 0.5 * replies },
    });
  },
);
