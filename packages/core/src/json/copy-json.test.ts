import { expect, it } from "vitest";
import { copyJson } from "../index.js";

it("gives what a trip through JSON text would", () => {
  const value = { at: new Date(0), gone: undefined, list: [undefined, NaN, -0], run() {} };
  expect(copyJson(value)).toStrictEqual(JSON.parse(JSON.stringify(value)));
});

it("keeps __proto__ as data", () => {
  const text = '{"__proto__":{"a":1}}';
  expect(JSON.stringify(copyJson(JSON.parse(text)))).toBe(text);
});

it.each([
  [{ a: [new Set()] }, {}, "value.a[0] is an instance of Set"],
  [{ "a b": 1n }, {}, 'value["a b"] is a bigint'],
  [{ at: new Date(0) }, { strict: true }, "value.at is an instance of Date"],
])("refuses what is not JSON by its path: %#", (value, options, message) => {
  expect(() => copyJson(value, options)).toThrow(message);
});

it("tells a cycle from an object that appears twice", () => {
  const row = {};
  expect(copyJson([row, row])).toEqual([{}, {}]);
  row.self = row;
  expect(() => copyJson({ row })).toThrow("value.row.self is circular");
});
