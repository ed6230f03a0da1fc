import { expect, it } from "vitest";
import { check, optional, sameMoney } from "../index.js";
import { openEpisode, task } from "../testing/open-episode.js";

const grade = async (verify, ending = {}) =>
  (await openEpisode({}, {}, { verify }).episode.finish(ending)).result;

it("passes on the required checks, and rewards the share of all", async () => {
  const result = await grade(() => [check("a", true), optional("b", false), optional("c", true)]);
  expect(result).toMatchObject({ passed: true, reward: 0.67, requiredTotal: 1, checksFailed: 1 });
});

it("takes a judgement's verdict and detail", async () => {
  expect(await grade(async () => [check("paid", sameMoney(1, 2))])).toMatchObject({
    passed: false,
    failedRequired: ["paid"],
    checks: [{ detail: "found 1.00, expected 2.00" }],
  });
});

it.each([
  ["returns no check", () => []],
  ["returns only optional checks", () => [optional("a", true)]],
  ["returns true", () => true],
  ["returns a list with a gap", () => [check("a", true), undefined]],
  ["throws", (final) => final.missing.field],
  ["rejects", () => Promise.reject(new Error("no"))],
  ["passes a promise", () => [check("a", Promise.resolve(true))]],
  ["passes a rejected promise", () => [check("a", Promise.reject(new Error("no")))]],
  ["passes a truthy value", () => [check("a", "yes")]],
  ["passes null", () => [check("a", null)]],
])("is an environment_error when the verifier %s", async (_, verify) => {
  expect(await grade(verify)).toMatchObject({
    terminationReason: "environment_error",
    passed: false,
    reward: 0,
    error: expect.stringContaining("The verifier V failed"),
  });
});

it.each([
  [{ total: 5 }, '{"total":5}'],
  [0, "0"],
  [undefined, ""],
])("hands the verifier the answer %j as text", async (output, text) => {
  const result = await grade((_, __, context) => [check(context.agentOutput, true)], { output });
  expect(result.checks[0].label).toBe(text);
});

it("keeps none of the verifier's writes", async () => {
  const verify = (final, initial) => [check("sorted", final.list.sort()[0] === initial.list.pop())];
  const { episode } = openEpisode({ list: ["b", "a"] }, {}, { verify });
  expect(await episode.finish()).toMatchObject({ result: { passed: true }, statePatch: [] });
  expect(episode.world()).toEqual({ list: ["b", "a"] });
});

it("refuses a task whose verifier is not registered", () => {
  expect(() => openEpisode({}, {}, { task: { ...task, verifierId: "W" } })).toThrow(/"W"/);
});
