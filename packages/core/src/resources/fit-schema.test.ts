import { expect, it } from "vitest";
import { fitSchema } from "./fit-schema.js";

const text = { type: "string" };
const record = (properties, required = []) => ({ type: "object", properties, required });

it.each([
  ["leaves out what is not listed", { a: "x", password: "y" }, record({ a: text }), { a: "x" }],
  ["keeps the fields of a free-form object", { a: 1 }, { type: "object" }, { a: 1 }],
  [
    "makes up only what is required",
    {},
    record({ a: { ...text, format: "date" }, b: text }, ["a"]),
    { a: "2026-01-05" },
  ],
  [
    "leaves out what cannot fit",
    { a: "", b: null },
    record({ a: record({ c: text }), b: text }),
    {},
  ],
  ["makes a list of a single value", "a", { type: "array", items: text }, ["a"]],
  ["reads a number from text", "12", { type: "integer" }, 12],
  [
    "takes the choice that the value names",
    { kind: "b", n: 1 },
    { anyOf: ["a", "b"].map((kind) => record({ kind: { enum: [kind] }, n: {} })) },
    { kind: "b", n: 1 },
  ],
])("%s", (_, value, schema, fitted) => {
  expect(fitSchema(value, schema)).toEqual(fitted);
});

it("ends on a schema that requires itself", () => {
  const Node = record({ name: text, left: { $ref: "Node" }, right: { $ref: "Node" } }, [
    "left",
    "right",
  ]);
  expect(fitSchema({ name: "root" }, { $ref: "Node" }, { Node })).toEqual({
    name: "root",
    left: {},
    right: {},
  });
});
