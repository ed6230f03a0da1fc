import { expect, it } from "vitest";
import { storedOptions } from "./eval-options.js";

it("stores options of any kind, but no secret and nothing that is not JSON", () => {
  const options = {
    agent: async () => "done",
    signal: new AbortController().signal,
    resume: "latest",
    faults: { rate: 0.1 },
    maxTokens: 5,
    apiKey: "hunter2",
    queue: "redis://me:hun@ter2@localhost:6379/1",
    baseUrl: "http://localhost/v1?api_key=hunter2&region=eu",
    agentCmd: "API_TOKEN='hunter 2' python agent.py --api-key hunter2 --fast",
  };
  expect(storedOptions(options)).toEqual({
    faults: { rate: 0.1 },
    maxTokens: 5,
    queue: "redis://localhost:6379/1",
    baseUrl: "http://localhost/v1?api_key=&region=eu",
    agentCmd: "API_TOKEN= python agent.py --api-key  --fast",
  });
});
