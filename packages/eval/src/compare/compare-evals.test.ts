import { expect, it } from "vitest";
import { compareEvals } from "./compare-evals.js";

const IDS = ["T1", "T2", "T3", "T4", "T5", "T6"];
const FAILS = { passed: false, failedChecks: ["paid"] };
const GATE = { failIfWorse: true };

/** Each task passes twice, but for what `edit` gives. The first two are about money. */
function evalOf(edit = (_id, _trial) => ({}), ids = IDS) {
  const rows = ids.flatMap((taskId) =>
    [0, 1].map((trial) => ({
      taskId,
      trial,
      passed: true,
      terminationReason: "completed",
      failedChecks: [],
      toolCalls: 3,
      durationMs: 100,
      usage: { inputTokens: 90, outputTokens: 10, costUsd: 0.25 },
      ...edit(taskId, trial),
    })),
  );
  const tasks = ids.map((id, at) => ({ id, title: "", tags: at < 2 ? ["money"] : ["other"] }));
  return { record: { tasks, runs: 2, options: {}, config: {} }, rows };
}

it("gives cost, tokens, time and calls for a rollout, over the tasks that both ran", () => {
  const dearer = evalOf((id) => ({ toolCalls: id === "T7" ? 900 : 5 }), [...IDS, "T7"]);
  const { a, b } = compareEvals(evalOf(), dearer);
  expect(a.perRollout).toEqual({ costUsd: 0.25, tokens: 100, durationMs: 100, toolCalls: 3 });
  expect(b.perRollout.toolCalls).toBe(5);
});

it("gives no cost where a part of it is not known", () => {
  const unpriced = evalOf((id) => id === "T2" && { usage: { inputTokens: 100 } });
  const { perRollout } = compareEvals(evalOf(), unpriced).b;
  expect([perRollout.costUsd, perRollout.tokens]).toEqual([undefined, 100]);
});

it("breaks a loss down by tag and by check", () => {
  const worse = evalOf((id, trial) => (id === "T1" || (id === "T2" && trial === 0)) && FAILS);
  expect(compareEvals(evalOf(), worse)).toMatchObject({
    tags: [
      { tag: "money", tasks: 2, a: { passed: 4 }, b: { passed: 1 }, difference: -0.75 },
      { tag: "other", tasks: 4, difference: 0, beyondChance: false },
    ],
    checks: [{ label: "paid", a: { failures: 0, rollouts: 4 }, b: { failures: 3, rollouts: 4 } }],
  });
});

it("fails the gate on a loss that is more than chance, and on no smaller one", () => {
  const gateOf = (edit, options = GATE) => compareEvals(evalOf(), evalOf(edit), options).gate;
  expect(gateOf(() => FAILS)).toEqual({ met: false, reasons: ["B is worse than A"] });
  expect(gateOf((id) => id === "T1" && FAILS)).toEqual({ met: true, reasons: [] });
  expect(gateOf(() => FAILS, {})).toBeUndefined();
});

it("fails the gate on a loss that shows only on new variants", () => {
  const ids = ["F", "G"].flatMap((family) =>
    Array.from({ length: 20 }, (_, n) => `${family}@${n}`),
  );
  const worse = evalOf((id) => id.startsWith("F") && FAILS, ids);
  expect(compareEvals(evalOf(undefined, ids), worse, GATE)).toMatchObject({
    verdict: "inconclusive",
    gate: { reasons: ["B is worse on new variants"] },
  });
});

it("fails the gate on a violation, even in a task that A did not run, unless it is allowed", () => {
  const broke = { ...FAILS, violations: [{ rule: "r", detail: "" }] };
  const b = evalOf((id) => id === "T7" && broke, [...IDS, "T7"]);
  const met = (maxViolations) => compareEvals(evalOf(), b, { ...GATE, maxViolations }).gate.met;
  expect([undefined, 1, 2].map(met)).toEqual([false, false, true]);
});

it("fails the gate on a B that is unfinished, or that only errored", () => {
  const cut = evalOf((id, trial) => trial === 1 && { terminationReason: "interrupted" });
  expect(compareEvals(evalOf(), cut, GATE).gate.reasons).toEqual(["B is unfinished"]);
  const down = evalOf(() => ({ ...FAILS, terminationReason: "provider_error" }), ["T1", "T2"]);
  expect(compareEvals(evalOf(), down, GATE)).toMatchObject({ checks: [], gate: { met: false } });
});
