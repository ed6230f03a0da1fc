import { flagName, readOptions } from "@burn0/silo-core/internal";
import { storedOptions } from "@burn0/silo-eval/internal";
import { expect, it } from "vitest";
import * as tables from "./option-table.js";

const { EVAL_OPTIONS, RUN_OPTIONS, SERVE_OPTIONS } = tables;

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
  expect(storedOptions(EVAL_OPTIONS, options)).toEqual({
    faults: { rate: 0.1 },
    maxTokens: 5,
    queue: "redis://localhost:6379/1",
    baseUrl: "http://localhost/v1?api_key=&region=eu",
    agentCmd: "API_TOKEN= python agent.py --api-key  --fast",
  });
});

it.each(Object.entries(tables))("%s has distinct flags, and defaults that fit", (_, table) => {
  const flags = Object.entries(table).map(([name, option]) => flagName(name, option));
  expect(flags).toEqual([...new Set(flags)]);
  for (const [name, option] of Object.entries(table)) {
    if (option.default !== undefined)
      expect(() => option.check(option.default, name)).not.toThrow();
    if (option.needs) expect(table).toHaveProperty(option.needs);
  }
});

it("fills in each route's own defaults, and keeps a zero", () => {
  const unused = { solution: false, skill: [] };
  expect(readOptions(RUN_OPTIONS, { maxToolCalls: 0, ...unused })).toMatchObject({
    maxToolCalls: 0,
    maxTools: 128,
    solution: undefined,
    skill: undefined,
  });
  expect(readOptions(SERVE_OPTIONS, {})).toMatchObject({ timeoutMs: 3_600_000, port: 8000 });
});

it.each([
  [{ runs: 0 }, "runs must be a whole number of 1 or more, not 0."],
  [{ runs: "2" }, 'runs must be a whole number of 1 or more, not "2".'],
  [{ timeoutMs: 2 ** 31 }, "timeoutMs must be a whole number from 1 to 2147483647"],
  [{ minPassRate: Number.NaN }, "minPassRate must be from 0 to 1"],
  [{ isolation: "proces" }, 'Did you mean "process"?'],
  [{ tasks: "A" }, "tasks must be a list."],
  [{ difficulty: ["easy", 1] }, "Each of difficulty must be text."],
  [{ junit: "" }, "junit must be text that is not empty."],
  [{ agent: {} }, "agent must be a file's path, or a function."],
  [{ queue: new URL("redis://:sesame@localhost") }, /^queue must be text that is not empty\.$/],
  [{ temperature: 0 }, "--temperature needs --model."],
  [{ userBaseUrl: "http://localhost" }, "--user-base-url needs --user-model."],
  [{ retryErrored: true }, "--retry-errored needs --resume."],
  ["latest", "The options must be an object."],
])("refuses %j", (options, message) => {
  expect(() => readOptions(EVAL_OPTIONS, options)).toThrow(message);
});
