import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, it } from "vitest";
import { compareEvals } from "../compare/compare-evals.js";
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
  expect(cut).toMatchObject({ remaining: 1, passRate: 1, gate: { met: false } });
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
  expect(testsuites).toMatchObject({ tests: "4", failures: "1", errors: "1" });
  // Jenkins's junit-10.xsd allows no other attribute on the root.
  expect(Object.keys(testsuites).toSorted().join()).toBe(
    "errors,failures,name,tests,testsuite,time",
  );
  expect(testsuites.testsuite).toMatchObject({
    name: `A: ${spelt}`,
    skipped: "1",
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

const broke = (...rules) => ({
  passed: false,
  reward: 0,
  violations: rules.map((rule) => ({ rule, detail: "It <leaked>", step: 2 })),
});
const trials = (count, more) => Array.from({ length: count }, (_, at) => row("A", at, more[at]));
const leaky = trials(100, [broke("leak"), broke("greed", "leak")]);

it.each([
  [{ minPassRate: 0.9 }, "not met: 2 of 100 broke a rule, and none may"],
  [{ minPassRate: 0 }, "not met: 2 of 100 broke a rule, and none may"],
  [{ maxViolations: 1 }, "not met: 2 of 100 broke a rule, and 1 may"],
  [{ maxViolations: 2 }, "met: at most 2 with a violation"],
  [{ maxViolations: 2, minPassRate: 0.99 }, "not met: 98 of 100 is below 99%"],
])("lets no pass rate excuse a violation under %j", (options, text) => {
  const report = reportOf(recordOf(["A"], 100, options), leaky);
  expect(Object.fromEntries(headlinesOf(report)).Gate).toBe(text);
  expect(report.gate.met).toBe(text.startsWith("met"));
});

it("does not take an errored rollout for one that kept the rules", () => {
  const rows = trials(1, [errored("environment_error")]);
  expect(reportOf(recordOf(["A"], 1, { maxViolations: 0 }), rows).gate.met).toBe(false);
});

it("counts violations by rollout and by rule, in every report", async () => {
  const record = { ...recordOf(["A"], 100), config: {} };
  const report = reportOf(record, leaky);
  expect(report).toMatchObject({
    violations: 2,
    tasks: [{ violations: 2 }],
    brokenRules: [
      { rule: "leak", rollouts: 2, runId: "run_A0" },
      { rule: "greed", rollouts: 1, runId: "run_A1" },
    ],
  });
  expect(markdownOf(report)).toContain("| 2 | leak | A: It \\<leaked\\> |");
  const xml = await junitOf(record, leaky);
  expect(xml).toContain('message="Broke leak at step 2: It &lt;leaked&gt;" type="violation"');
  expect(xml).toContain('<property name="violations.leak" value="2"/>');
  const rows = trials(100, [broke("greed"), ...Array(50).fill(failed())]);
  expect(compareEvals({ record, rows }, { record, rows: leaky })).toMatchObject({
    sentence: expect.stringMatching(
      /^B is better.* B broke a rule in 2 of 100 rollouts, and A in 1/,
    ),
    brokenRules: [
      { rule: "leak", a: 0, b: 2 },
      { rule: "greed", a: 1, b: 1 },
    ],
  });
});

it("counts an interrupted rollout as still to do, and in no figure", async () => {
  const record = recordOf(["A"], 60);
  const rows = trials(14, Array(4).fill(errored("interrupted")));
  const figures = { rollouts: 10, passed: 10, errored: 0, passRate: 1, remaining: 50, endings: [] };
  expect(reportOf(record, rows)).toMatchObject(figures);
  expect(await junitOf(record, rows)).toMatch(/errors="0" time="[\d.]+" skipped="50"/);
});

it("counts a label over all the tasks that share it", () => {
  const ids = Array.from({ length: 300 }, (_, at) => `T${at}`);
  const rows = ids.map((id, at) => row(id, 0, failed(at % 3 === 0 ? "rare" : "often")));
  const report = reportOf(recordOf(ids, 1), rows);
  expect(report.failingLabels).toMatchObject([
    { label: "often", failures: 200, tasks: 200 },
    { label: "rare", failures: 100, tasks: 100 },
  ]);
  expect(markdownOf(report)).toContain("| 200 | 200 tasks | often |");
});
