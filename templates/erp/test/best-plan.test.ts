import fc from "fast-check";
import { expect, it } from "vitest";
import { bestPlan } from "../environment/families/shared/best-plan.js";

const LEAD = 3;
const three = <Value>(value: fc.Arbitrary<Value>) =>
  fc.array(value, { minLength: 3, maxLength: 3 });
const needed = three(fc.nat(2)).map((all) => all.map((units, resource) => ({ resource, units })));
const option = fc.record({ gain: fc.integer({ min: -40, max: 60 }), needs: needed });
const resource = fc.record({
  limit: fc.integer({ min: 1, max: 7 }),
  price: fc.integer({ min: 0, max: 30 }),
  exact: fc.nat(3).map((draw) => draw === 0),
});

const gainOf = (plan) => plan.reduce((sum, { gain }) => sum + gain, 0);

function byTryingAll(decisions, resources) {
  const [best, next] = decisions
    .reduce((plans, options) => plans.flatMap((plan) => options.map((one) => [...plan, one])), [[]])
    .filter((plan) =>
      resources.every(({ limit, exact }, at) => {
        const used = plan.reduce((sum, { needs }) => sum + needs[at].units, 0);
        return exact ? used === limit : used <= limit;
      }),
    )
    .sort((a, b) => gainOf(b) - gainOf(a));
  return next && gainOf(best) - gainOf(next) < LEAD ? undefined : best;
}

it("finds the plan that trying every one finds, whatever the guessed prices", () => {
  const decisions = fc.array(fc.array(option, { minLength: 1, maxLength: 4 }), { maxLength: 6 });
  let solved = 0;
  fc.assert(
    fc.property(decisions, three(resource), (drawn, resources) => {
      const expected = byTryingAll(drawn, resources);
      const found = bestPlan(drawn, resources, { lead: LEAD });
      expect(found && new Set(found)).toEqual(expected && new Set(expected));
      solved += Number(expected !== undefined);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(solved).toBeGreaterThan(200);
});
