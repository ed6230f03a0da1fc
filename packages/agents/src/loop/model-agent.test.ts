import { expect, it, onTestFinished } from "vitest";
import { startModelServer } from "../../../../tests/testing/model-server.js";
import { createModelAgent } from "./model-agent.js";

it("drops its request when the rollout ends", async () => {
  const rollout = new AbortController();
  const server = await startModelServer(() => {
    rollout.abort();
    return { hang: true };
  });
  onTestFinished(() => server.close());
  const limits = { maxSteps: 5, maxTools: 128, timeoutMs: 3_600_000 };
  const agent = await createModelAgent({ model: "ollama/m", baseUrl: server.url, ...limits });
  const input = { task: "Wait.", tools: [], signal: rollout.signal };
  await expect(agent(input as never)).rejects.toMatchObject({ name: "AbortError" });
  await server.requests[0].closed;
  expect(server.requests).toHaveLength(1);
});
