import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, it } from "vitest";
import { headlinesOf, percent } from "./headlines.js";
import { junitOf } from "./junit.js";
import { markdownOf } from "./markdown.js";
import { reportOf } from "./report-of.js";

const recordOf = (ids, runs, options = {}, title = "A task") => ({
  evalId: "eval_1",
  environment: "shop",
  agent: "agent.ts",
  options,
  runs,
  tasks: ids.map((id, at) => ({ id, title, difficulty: "easy", idleReward: at / 2 })),
});

const row = (taskId, trial, more = {}) => ({
  taskId,
  trial,
  runId: `run_${taskId}${trial}`,
  passed: true,
  reward: 1,
  terminationReason: "completed",
  failedChecks: [],
  toolCalls: 2,
  toolErrors: 0,
  durationMs: 10,
  ...more,
});
const failed = (...failedChecks) => ({ passed: false, reward: 0.5, failedChecks });
const errored = (terminationReason) => ({ ...failed("paid"), reward: 0, terminationReason });

it("keeps errored rollouts in every denominator, and out of the failing checks", () => {
  const rows = [row("A", 0), ...[1, 2, 3].map((at) => row("A", at, errored("provider_error")))];
  expect(reportOf(recordOf(["A"], 4), rows)).toMatchObject({
    rollouts: 4,
    passed: 1,
    failed: 0,
    errored: 3,
    passRate: 0.25,
    meanReward: 0.25,
    passHatK: { 1: 0.25, 2: 0 },
    passAtK: { 2: 0.5, 4: 1 },
    failingChecks: [],
    endings: [{ reason: "provider_error", rollouts: 3 }],
  });
});

it("ranks failing checks and adds up usage", () => {
  const usage = { inputTokens: 1000, outputTokens: 10, costUsd: 0.25 };
  const report = reportOf(recordOf(["A", "B"], 2), [
    row("A", 0, { ...failed("rare", "often"), usage }),
    row("A", 1, { ...failed("often"), usage, toolErrors: 1 }),
    row("B", 0),
    row("B", 1),
  ]);
  expect(report.failingChecks.map(({ label, failures }) => [label, failures])).toEqual([
    ["often", 2],
    ["rare", 1],
  ]);
  expect(Object.fromEntries(headlinesOf(report))).toMatchObject({
    "Mean reward": "0.75 (doing nothing gets 0.25)",
    "Tool errors": "1 of 8 calls",
    Tokens: "2,000 in, 20 out",
    Cost: "$0.5000 ($0.1250 a rollout)",
  });
});

it("takes tasks in turn among checks that fail equally often", () => {
  const rows = [row("A", 0, failed("a1", "a2")), row("B", 0, failed("b1"))];
  const { failingChecks } = reportOf(recordOf(["A", "B"], 1), rows);
  expect(failingChecks.map(({ label }) => label)).toEqual(["a1", "b1", "a2"]);
});

it("never lets an unfinished eval meet its gate", () => {
  const record = recordOf(["A", "B"], 1, { minPassRate: 0.5 });
  const cut = reportOf(record, [row("A", 0), row("B", 0, errored("interrupted"))]);
  expect(cut).toMatchObject({ remaining: 1, passRate: 0.5, gate: { met: false } });
  expect(reportOf(record, [row("A", 0), row("B", 0, failed())]).gate?.met).toBe(true);
  expect(reportOf(record, [])).toMatchObject({ remaining: 2, passRate: 0, interval: [0, 1] });
});

it("shows 100% and 0% only when they are exact", () => {
  expect([0, 0.00001, 0.125, 0.99999, 1].map(percent).join(" ")).toBe("0% 0.1% 12.5% 99.9% 100%");
});

const AWKWARD = `]]></failure> & "q" 'a' \u001b[31m \0 \ud800 \uffff 😀 |x| <b>`;

it("writes JUnit XML in which any text stays text", async () => {
  const rows = [
    row("A", 0),
    row("A", 1, failed(AWKWARD)),
    row("A", 2, { ...errored("provider_error"), error: "true" }),
  ];
  const xml = await junitOf(recordOf(["A"], 4, {}, AWKWARD), rows);
  expect(XMLValidator.validate(xml)).toBe(true);
  expect(xml).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}\uffff]/u);
  const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "" });
  const { testsuites } = parser.parse(xml);
  const spelt = `]]></failure> & "q" 'a' \\u001b[31m \\u0000 \\ud800 \\uffff 😀 |x| <b>`;
  expect(testsuites).toMatchObject({ tests: "4", failures: "1", errors: "1", skipped: "1" });
  expect(testsuites.testsuite).toMatchObject({
    name: `A: ${spelt}`,
    testcase: [
      { name: "A trial 0" },
      { failure: { message: `Failed: ${spelt}`, "#text": expect.stringContaining(spelt) } },
      { error: { type: "provider_error" } },
      { skipped: {} },
    ],
  });
});

it("writes Markdown in which a label cannot leave its cell", () => {
  const rows = [row("A", 0, failed("a|b\n<img> [x](y) _i_ snake_case"))];
  expect(markdownOf(reportOf(recordOf(["A"], 1), rows))).toContain(
    "| 1 | A | a\\|b \\<img\\> \\[x\\](y) \\_i\\_ snake_case |\n",
  );
});
