import { expect, it } from "vitest";
import { compareEvals } from "../compare/compare-evals.js";
import { headlinesOf } from "../report/headlines.js";
import { reportOf } from "../report/report-of.js";
import { simulateFamilies } from "./testing/simulate-families.js";
import { POPULATIONS } from "./testing/simulate.js";

/** Forty variants of each family, of which the given number pass. */
function evalOf(passes) {
  const rows = Object.entries(passes).flatMap(([family, passing]) =>
    Array.from({ length: 40 }, (_, at) => ({
      taskId: `${family}@${at}`,
      trial: 0,
      passed: at < passing,
      reward: 0,
      terminationReason: "completed",
      failedChecks: [],
    })),
  );
  const tasks = rows.map(({ taskId }) => ({ id: taskId, title: "", idleReward: 0 }));
  return { record: { tasks, runs: 1, options: {}, config: {} }, rows };
}
const reportFor = (passes) => reportOf(evalOf(passes).record, evalOf(passes).rows);

it("takes two families for two units, and gives each its own row", () => {
  const report = reportFor({ A: 40, B: 40 });
  // Clopper and Pearson's lower bound for n passes of n is 0.025^(1/n).
  expect(report.interval[0]).toBeCloseTo(0.025 ** (1 / 2), 4);
  expect(report.freshVariants.interval[0]).toBeCloseTo(0.025 ** (1 / 80), 4);
  expect(report.families[1]).toMatchObject({ family: "B", variants: 40, passed: 40 });
  expect(report.families[1].interval[0]).toBeCloseTo(0.025 ** (1 / 40), 4);
  expect(Object.fromEntries(headlinesOf(report))).toMatchObject({
    "Pass rate": "100% (95% interval 15.8% to 100%, on other kinds of task like these)",
    "New variants": "100% (95% interval 95.5% to 100%, on more of these same families)",
  });
});

it("judges one family by its variants", () => {
  const report = reportFor({ A: 40 });
  expect(report.intervalUnit).toBe("variant");
  expect(report.interval[0]).toBeCloseTo(0.025 ** (1 / 40), 4);
});

it("does not take one family's gain for a gain on other kinds of task", () => {
  const comparison = compareEvals(evalOf({ A: 0, B: 20 }), evalOf({ A: 40, B: 20 }));
  expect(comparison).toMatchObject({
    verdict: "inconclusive",
    difference: 0.5,
    freshVariants: { verdict: "better" },
    families: [{ beyondChance: true }, { beyondChance: false }],
  });
});

const full = Number(process.env.SILO_SIMULATE);
const sizes = full
  ? [3, 12].map((families) => ({ families, variants: 30, repeats: full }))
  : [{ families: 6, variants: 15, repeats: 400 }];

it.each(sizes)(
  "keeps its coverage over $families families, as plain tasks would not",
  (size) => {
    const populations = full ? Object.values(POPULATIONS) : [POPULATIONS["Evenly spread"]];
    const all = populations.map((population) => simulateFamilies(population, size));
    if (full) console.table(all);
    // A simulation of a 5% test lands on either side of 5%, as in simulation.test.ts.
    const noise = 3 * Math.sqrt((0.05 * 0.95) / size.repeats);
    const shares = (...names) => all.flatMap((one) => names.map((name) => one[name]));
    expect(Math.min(...shares("otherKinds", "newVariants"))).toBeGreaterThanOrEqual(0.95 - noise);
    expect(Math.max(...shares("falseOnKinds", "falseOnVariants"))).toBeLessThanOrEqual(
      0.05 + noise,
    );
    expect(Math.min(...shares("asIfTasks"))).toBeLessThan(0.8);
  },
  full ? 0 : undefined,
);
