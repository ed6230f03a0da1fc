import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { passInterval } from "./pass-interval.js";
import { passAtK, passHatK } from "./pass-k.js";

const task = (passed: number, rollouts: number) => ({ passed, rollouts });
const many = (count: number, passed: number, rollouts: number) =>
  Array.from({ length: count }, () => task(passed, rollouts));
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 4));

describe("pass^k and pass@k", () => {
  it("count the subsets of each task's rollouts, and average over tasks", () => {
    const tasks = [task(2, 4), task(4, 4)];
    expect(Object.values(passHatK(tasks))).toEqual(near(0.75, 7 / 12, 0.5, 0.5));
    expect(Object.values(passAtK(tasks))).toEqual(near(0.75, 11 / 12, 1, 1));
  });

  it("stop at the smallest count, and leave out a task that never ran", () => {
    expect(passHatK([task(1, 2), task(5, 5), task(0, 0)])).toEqual({ 1: 0.75, 2: 0.5 });
    expect(passAtK([])).toEqual({});
  });

  it("stay small and exact over 50,000 rollouts", () => {
    const hat = passHatK([task(49_999, 50_000)]);
    expect(Object.keys(hat)).toHaveLength(108);
    expect([hat[1], hat[20_000], hat[50_000]]).toEqual(near(0.99998, 0.6, 0));
  });
});

describe("the interval", () => {
  it("is Clopper and Pearson's when each task ran once", () => {
    expect(passInterval([...many(5, 1, 1), ...many(5, 0, 1)])).toEqual(near(0.1871, 0.8129));
  });

  it("does not collapse at 0% or 100%, however many trials there are", () => {
    expect(passInterval(many(6, 500, 500))).toEqual(near(0.025 ** (1 / 6), 1));
    expect(passInterval(many(6, 0, 500))).toEqual(near(0, 1 - 0.025 ** (1 / 6)));
  });

  it("is about the task itself when there is only one", () => {
    expect(passInterval([task(5, 10)])).toEqual(near(0.1871, 0.8129));
    expect(passInterval([task(25_000, 50_000)])).toEqual(near(0.4956, 0.5044));
  });

  it("has width, lies within 0 and 1, and holds the pass rate", () => {
    const counts = fc
      .oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 50_000 }))
      .chain((rollouts) => fc.nat(rollouts).map((passed) => task(passed, rollouts)));
    const holds = fc.property(fc.array(counts, { minLength: 1, maxLength: 40 }), (tasks) => {
      const [low, high] = passInterval(tasks);
      const rate =
        tasks.reduce((n, t) => n + t.passed, 0) / tasks.reduce((n, t) => n + t.rollouts, 0);
      return low >= 0 && low <= rate && rate <= high && high <= 1 && low < high;
    });
    expect(fc.check(holds, { seed: 1, numRuns: 2000 }).counterexample).toBeNull();
  });
});
