import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { JsonSchema } from "../contracts.js";
import { createAjv } from "./create-ajv.js";
import { plainTest } from "./plain-test.js";
import { array, choice, integer, nullable, number, object, string } from "./schema.js";

const ajv = createAjv({ strict: false, strictNumbers: true }, false);

const scalar = fc.constantFrom<unknown>(null, true, -1, 0, 1, 1.5, 2, "", "a", "A1", "2024-02-29");
const name = fc.constantFrom("a", "b", "c");
const typeName = fc.constantFrom(
  "string",
  "number",
  "integer",
  "boolean",
  "null",
  "array",
  "object",
);
const limit = fc.integer({ min: -1, max: 2 });
const depth = { maxDepth: 2 };

const { schemas, values } = fc.letrec<{ schemas: JsonSchema; values: unknown }>((tie) => ({
  schemas: fc.oneof(
    depth,
    fc.record({ type: typeName }),
    fc.record(
      {
        type: fc.uniqueArray(typeName, { minLength: 1, maxLength: 7 }),
        enum: fc.uniqueArray(scalar, { minLength: 1 }),
        minimum: limit,
        maximum: limit,
        exclusiveMinimum: limit,
        pattern: fc.constantFrom("^\\p{Lu}\\d$", "a|2"),
        format: fc.constant("date"),
      },
      { requiredKeys: [] },
    ),
    fc.record(
      {
        type: fc.constant(["object", "array"]),
        items: tie("schemas"),
        minItems: fc.nat(2),
        properties: fc.dictionary(name, tie("schemas")),
        required: fc.uniqueArray(name, { maxLength: 2 }),
        additionalProperties: fc.constant(false),
      },
      { requiredKeys: [] },
    ),
  ),
  values: fc.oneof(
    depth,
    scalar,
    fc.array(tie("values"), { maxLength: 2 }),
    fc.dictionary(name, tie("values"), { noNullPrototype: true }),
  ),
}));

describe("plainTest", () => {
  it("gives Ajv's verdict", () => {
    const verdicts = new Set<boolean>();
    const agrees = (schema: JsonSchema, samples: unknown[]): void => {
      const expected = samples.map((value) => ajv.validate(schema, value));
      expect(samples.map((value) => plainTest(schema)?.(value))).toEqual(expected);
      for (const verdict of expected) verdicts.add(verdict);
    };
    fc.assert(fc.property(schemas, fc.array(values, { minLength: 30 }), agrees), { numRuns: 100 });
    expect(verdicts.size).toBe(2);
  });

  it.each([
    ["2024-02-29", true],
    ["0000-02-29", true],
    ["2100-02-29", false],
    ["2026-04-31", false],
    ["2026-13-01", false],
    ["2026-01-00", false],
    ["2026-1-1", false],
    ["2026-01-01T00:00:00Z", false],
    ["0001-13-13", false],
  ])("takes %s for a date: %s", (text, verdict) => {
    const schema = { type: "string", format: "date" };
    expect([plainTest(schema)?.(text), ajv.validate(schema, text)]).toEqual([verdict, verdict]);
  });

  it("covers what the schema builders make", () => {
    const lines = array(object({ count: integer("How many"), price: nullable(number()) }));
    const test = plainTest(object({ id: string(), lines }, { speed: choice(["fast"]) }));
    expect(test?.({ id: "A", lines: [{ count: 1, price: null }] })).toBe(true);
    expect(test?.({ id: "A", lines: [{ count: 1.5, price: null }] })).toBe(false);
  });

  it.each<JsonSchema>([
    { type: "text" },
    { type: ["string", "string"] },
    { type: "string", description: 5 },
    { enum: ["a", "a"] },
    { type: "array", minItems: -1 },
    { type: "object", required: ["a", "a"] },
    { type: "string", maxLength: 3 },
    { type: "string", format: "email" },
    { type: "string", pattern: "(" },
    { type: "string", nullable: true },
    { type: "string", enum: [] },
    { type: "number", exclusiveMinimum: true },
    { type: "array", items: [{ type: "string" }] },
    { type: "object", required: true },
    { type: "object", required: ["toString"] },
    { type: "object", additionalProperties: { type: "string" } },
    { type: "object", properties: { unused: { $ref: "#/nowhere" } } },
  ])("leaves %j to Ajv", (schema) => {
    expect(plainTest(schema)).toBeUndefined();
  });
});
