import { expect, it } from "vitest";
import { beyondChance, fisherPValue } from "./beyond-chance.js";
import {
  betterBy,
  coverage,
  markRate,
  POPULATIONS,
  sameAgent,
  unrelatedAgents,
  verdictRate,
} from "./testing/simulate.js";

// SILO_SIMULATE=4000 prints the figures of docs/reference/statistics.md.
const repeats = Number(process.env.SILO_SIMULATE ?? 400);
const noise = 3 * Math.sqrt((0.05 * 0.95) / repeats);
const SIZES = [
  [1, 20],
  [3, 1],
  [3, 20],
  [6, 5],
  [20, 1],
  [20, 5],
  [100, 5],
].map(([tasks, trials]) => ({ tasks, trials, repeats }));
const populations = Object.values(POPULATIONS);

function bySize(name, measure) {
  const rates = SIZES.map(measure);
  const cells = rates.map((rate) => (rate * 100).toFixed(1));
  if (process.env.SILO_SIMULATE) process.stdout.write(`| ${[name, ...cells].join(" | ")} |\n`);
  return rates;
}

const worstOf = (rateOf, agents) => (size) =>
  Math.max(...populations.map((each) => rateOf(agents(each), size)));

it.each(Object.entries(POPULATIONS))(
  "the interval holds the truth 19 times in 20: %s",
  (name, population) => {
    const rates = bySize(name, (size) => coverage(population, size));
    expect(Math.min(...rates)).toBeGreaterThan(0.95 - noise);
  },
);

it("compare seldom tells an agent from itself", () => {
  const verdicts = bySize("Verdict, on the same agent", worstOf(verdictRate, sameAgent));
  const marks = bySize("Any task marked, on the same agent", worstOf(markRate, sameAgent));
  expect(Math.max(...verdicts, ...marks)).toBeLessThan(0.05 + noise);
}, 120_000);

it("compare seldom prefers one of two agents that are good at different tasks", () => {
  const worst = worstOf(verdictRate, unrelatedAgents);
  // On a single task the two do differ.
  const rates = bySize("Verdict, on equals that suit different tasks", (size) =>
    size.tasks === 1 ? NaN : worst(size),
  );
  expect(Math.max(...rates.slice(1))).toBeLessThan(0.05 + noise);
}, 120_000);

it.each([0.1, 0.2, 0.5])("compare finds a gain of %d, given enough tasks", (gain) => {
  const rates = bySize(`Verdict, on a gain of ${gain * 100} points`, (size) =>
    verdictRate(betterBy(gain), size),
  );
  expect(rates.at(-1)).toBeGreaterThan(0.8);
});

it("judges one task as Fisher judged the tea, and more strictly among many", () => {
  const pair = (a, b, rollouts) => ({ a: { passed: a, rollouts }, b: { passed: b, rollouts } });
  expect(fisherPValue(pair(3, 1, 4))).toBeCloseTo(34 / 70, 8);
  expect(beyondChance([pair(4, 0, 4)]).size).toBe(1);
  expect(beyondChance([pair(4, 0, 4), pair(2, 2, 4)]).size).toBe(0);
});
