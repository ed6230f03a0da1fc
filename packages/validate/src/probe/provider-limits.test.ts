import { expect, it } from "vitest";
import { checkProviderLimits } from "./provider-limits.js";

const object = (properties = {}) => ({ type: "object", properties });
const check = (name, inputSchema) => checkProviderLimits({ name, description: "", inputSchema });

it.each(["crm.search", "find lead", "é", "a".repeat(65)])("warns about the name %s", (name) => {
  expect(check(name, object())).toMatchObject([
    { level: "warning", code: "tool_name_not_portable" },
  ]);
});

it.each([
  [{}, '"type": "object"'],
  [{ ...object(), oneOf: [object()] }, '"oneOf" at its root'],
  [object({ "first name": {} }), '"first name"'],
  [object({ ids: { type: ["array", "null"] } }), 'no "items" at inputSchema.properties.ids'],
  [object({ to: { anyOf: [{ $ref: "#" }] } }), "$ref at inputSchema.properties.to.anyOf"],
])("warns about the schema %j", (schema, words) => {
  expect(check("tool", schema)).toMatchObject([
    { code: "tool_schema_not_portable", message: expect.stringContaining(words) },
  ]);
});

it("accepts nested unions, and parameters named like keywords", () => {
  const schema = object({ oneOf: { anyOf: [{ type: "string" }] }, at: object({ $ref: {} }) });
  expect(check("a".repeat(64), schema)).toEqual([]);
});
