import fs from "node:fs";
import { expect, it } from "vitest";
import { cleanUpAfterEach, closedPort, REDIS, startRedis } from "../queue/testing/redis.js";
import { startModelServer } from "../testing/model-server.js";
import { cleanUpAfterAll, createShop, createTalkingShop, playAllRoles } from "./testing/shop.js";

cleanUpAfterAll();
cleanUpAfterEach();

const PROVIDER = "node_modules/@ai-sdk/openai-compatible";
const FLAGS = "--model gpt-4o.ts --user-model user.ts --judge-model judge.ts";

function install(project) {
  fs.mkdirSync(project.path("node_modules/@ai-sdk"), { recursive: true });
  fs.symlinkSync(fs.realpathSync(PROVIDER), project.path(PROVIDER), "junction");
}

async function shopWithModels() {
  const server = await startModelServer(playAllRoles);
  const shop = createTalkingShop();
  install(shop);
  for (const name of ["gpt-4o", "user", "judge"]) {
    shop.write({
      [`${name}.ts`]: `import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
        export default createOpenAICompatible({ name: "azure", baseURL: "${server.url}" })("${name}");`,
    });
  }
  return { server, shop };
}

it("takes the agent, the user and the judge from files, and resumes with no other code", async () => {
  const { server, shop } = await shopWithModels();
  const { json } = await shop.silo(`eval --json --reasoning-effort high ${FLAGS}`);
  expect(json).toMatchObject({ agent: "gpt-4o.ts", passed: 1, judgeUsage: { inputTokens: 10 } });
  expect(json.usage.costUsd).toBeCloseTo(0.000165, 10);
  expect(server.requests[0].body.reasoning_effort).toBe("high");
  shop.write({ "gpt-4o.ts": shop.read("gpt-4o.ts").replace("gpt-4o", "gpt-5") });
  expect((await shop.silo("eval --resume latest")).stderr).toContain("has changed");
});

it.skipIf(!REDIS)(
  "sends model files and prices to a queue's workers",
  { timeout: 90_000 },
  async () => {
    const { shop } = await shopWithModels();
    const redis = await startRedis();
    install((await redis.worker()).home);
    shop.write({
      "prices.json": { user: { input: 1e6, output: 0 } },
      "mine.mjs": `export default ({ recordModelStep }) =>
      recordModelStep({ model: "user", usage: { inputTokens: 7, outputTokens: 1 } });`,
    });
    const evaluate = async (flags) =>
      (await shop.silo(`eval --json --prices prices.json --queue ${redis.url} ${flags}`)).json;
    expect(await evaluate(FLAGS)).toMatchObject({ passed: 1, userUsage: { costUsd: 20 } });
    const own = await evaluate(FLAGS.replace("--model gpt-4o.ts", "--agent mine.mjs"));
    expect(own).toMatchObject({ usage: { costUsd: 7 } });
  },
);

it("refuses --max-cost until each file's model has a price, and asks none of them", async () => {
  const { server, shop } = await shopWithModels();
  const { stderr } = await shop.silo(`eval --max-cost 1 ${FLAGS}`);
  expect(stderr).toContain("Silo has no price for azure/user or azure/judge.");
  expect(server.requests).toEqual([]);
  const free = { input: 0, output: 0 };
  shop.write({ "prices.json": { "azure/user": free, judge: free } });
  const { json } = await shop.silo(`eval --json --max-cost 1 --prices prices.json ${FLAGS}`);
  expect(json).toMatchObject({ passed: 1 });
});

it.each([
  ["--user-model name.ts", "name.ts must have a model of AI SDK 5 or later"],
  ["--judge name.ts", "judge_load_failed"],
  // Only the workers need the key, so it gets as far as the queue.
  ["--judge keyed.ts", "queue_unreachable"],
])("tries the file of %s before it opens a queue", async (flags, words) => {
  const shop = createShop();
  shop.write({
    "name.ts": 'export default "openai/gpt-4o";',
    "keyed.ts": 'throw new Error("JUDGE_KEY is not set");',
    "idle.mjs": "export default () => {};",
  });
  const queue = `redis://127.0.0.1:${await closedPort()}`;
  const { stderr } = await shop.silo(`eval --agent idle.mjs --queue ${queue} ${flags}`);
  expect(stderr).toContain(words);
});

it("takes a model of AI SDK 5", async () => {
  const shop = createShop();
  shop.write({
    "old.mjs": `export default { specificationVersion: "v2", provider: "openai.chat", modelId: "gpt-4o",
      doGenerate: async () => ({ content: [], finishReason: "length", warnings: [],
        usage: { inputTokens: 1e6, outputTokens: 0, cachedInputTokens: 1e6 } }) };`,
  });
  const { result } = await shop.run("--model old.mjs");
  expect(result).toMatchObject({ terminationReason: "agent_error", usage: { costUsd: 1.25 } });
});

it.each([
  ["--model none.ts", "model_not_found"],
  ["--model name.ts", "must have a model of AI SDK 5 or later"],
  ["--agent idle.mjs --user-model name.ts", "name.ts must have a model of AI SDK 5 or later"],
  ["--agent idle.mjs --judge-model name.ts", "name.ts must have a model of AI SDK 5 or later"],
  ["--agent idle.mjs --judge name.ts", "judge_load_failed"],
  ["--model name.ts --base-url http://127.0.0.1:1", "names its own server"],
])("refuses %s", async (flags, words) => {
  const shop = createShop();
  shop.write({
    "name.ts": 'export default "openai/gpt-4o";',
    "idle.mjs": "export default () => {};",
  });
  const { result, printed } = await shop.run(flags);
  expect([result.runId, printed]).toEqual([undefined, expect.stringContaining(words)]);
});
