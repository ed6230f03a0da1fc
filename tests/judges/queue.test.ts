import { expect, it } from "vitest";
import { cleanUpAfterEach, REDIS, startRedis } from "../queue/testing/redis.js";
import { startModelServer } from "../testing/model-server.js";
import { createQuiz, verdict } from "./testing/quiz.js";

cleanUpAfterEach();

it.skipIf(!REDIS)(
  "sends a judge through a queue, whose worker has the key",
  { timeout: 90_000 },
  async () => {
    const [redis, server] = [
      await startRedis(),
      await startModelServer([verdict(1)], { key: "sk-worker" }),
    ];
    await redis.worker("", { env: { OPENAI_API_KEY: "sk-worker", OPENAI_BASE_URL: server.url } });
    const quiz = createQuiz();
    const run = async (flags) =>
      (await quiz.silo(`eval --task T --json --queue ${redis.url} ${flags}`)).json;
    expect(await run("--judge judge.ts")).toMatchObject({ passed: 1 });
    expect(await run("--judge-model openai/j")).toMatchObject({
      passed: 1,
      judgeUsage: { inputTokens: 10 },
    });
    await server.close();
  },
);
