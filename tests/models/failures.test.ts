import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { startModelServer, type Turn } from "../testing/model-server.js";
import { add, cleanUpAfterAll, createShop, SOLVED } from "./testing/shop.js";

cleanUpAfterAll();

const after = (status: number, wait: string) => ({ status, headers: { "retry-after": wait } });

it("retries a lost connection, and waits as long as Retry-After asks", async () => {
  const server = await startModelServer([{ drop: true }, after(503, "1.5"), ...SOLVED]);
  const { result, events } = await createShop().chat(server);
  expect(result.passed).toBe(true);
  expect(events("model_step")[0].retries).toHaveLength(2);
  expect(server.requests[2].at - server.requests[1].at).toBeGreaterThan(1450);
});

it.each<[Turn, number, string]>([
  [{ status: 400, message: "Too long." }, 1, "answered 400: Too long."],
  [{ status: 404, body: '{"detail":"No such model"}' }, 1, "No such model"],
  [{ status: 200, body: "<html>" }, 1, "<html>"],
  [{ status: 429, message: "insufficient_quota" }, 1, "insufficient_quota"],
  [after(500, "0"), 6, "tried 6 times"],
  [after(429, "3600"), 1, "no time left"],
])("ends as provider_error on %j", async (turn, attempts, words) => {
  const server = await startModelServer([turn]);
  const { result } = await createShop().chat(server);
  expect(result).toMatchObject({ terminationReason: "provider_error", passed: false });
  expect(result.error).toContain(words);
  expect(server.requests).toHaveLength(attempts);
});

it.each<[string, Turn[]]>([
  ["keeps failing", [{ status: 500 }]],
  ["fails and then hangs", [after(500, "0"), { hang: true }]],
  ["never answers", [{ hang: true }]],
])("blames a provider that %s until time is up", async (_, script) => {
  const server = await startModelServer(script);
  const { result } = await createShop().chat(server, "--timeout-ms 3s");
  expect(result.terminationReason).toBe("provider_error");
});

it("blames a model that is answering for its own timeout", async () => {
  const server = await startModelServer(() => sleep(100, { calls: [add("tea")] }));
  const { result } = await createShop().chat(server, "--timeout-ms 3s");
  expect(result.terminationReason).toBe("timeout");
});

it("counts provider failures in an eval as errored", async () => {
  const server = await startModelServer([...SOLVED, { status: 400 }]);
  const flags = `--runs 4 --concurrency 1 --model openai/m --base-url ${server.url}`;
  const { json } = await createShop().silo(`eval --json ${flags}`);
  expect(json).toMatchObject({ rollouts: 4, passed: 1, failed: 0, errored: 3 });
});
