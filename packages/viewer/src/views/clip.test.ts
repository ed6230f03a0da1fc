import fc from "fast-check";
import { expect, it } from "vitest";
import { clipJson } from "./clip.js";

it("gives the start of a value's whole JSON, and knows whether there is more", () => {
  const property = fc.property(
    fc.jsonValue(),
    fc.nat(120),
    fc.constantFrom(0, 2),
    (value, limit, indent) => {
      const whole = JSON.stringify(value, null, indent);
      const expected = { text: whole.slice(0, limit), more: whole.length > limit };
      expect(clipJson(value, limit, indent)).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
