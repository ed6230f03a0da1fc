import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { refusal } from "../testing/scratch.js";
import { parseJson } from "./parse-json.js";

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['{\r\n  "a": 1,\r\n}', "2:9: JSON allows no trailing comma"],
  ["[1,\n]", "1:3: JSON allows no trailing comma"],
  ['[{"a":1},\n {"a":1,"a":2}]', '2:9: The key "a" is repeated'],
  ['{"a":1,"\\u0061":2}', '1:8: The key "a" is repeated'],
  ['{"__proto__":1,"__proto__":2}', '1:16: The key "__proto__" is repeated'],
  ['{"a":1 "b":2}', '1:8: Expected ","'],
  ["// note\n1", "1:1: JSON has no comments"],
  ["{'a':1}", "1:2: JSON needs straight double quotes"],
  ["[NaN]", '1:2: Unexpected "NaN"'],
  ["[\u00a01]", "1:2: Unexpected invisible character U+00A0"],
  ['"C:\\data"', "1:1: This text has an unknown escape"],
  [" \n", "1:1: Expected JSON, but it is empty"],
  ['{"id":1234567890123456789}', "1:7: 1234567890123456789 would lose digits"],
  ["[-9007199254740993]", "1:2: -9007199254740993 would lose digits"],
  ["[1e999]", "1:2: 1e999 would lose digits"],
  ["[1e-999]", "1:2: 1e-999 would lose digits"],
])("places the fault in %j", (text, fault) => {
  expect(refusal(() => parseJson(text, "x.json"))).toContain(`invalid_json x.json:${fault}`);
});

it("accepts long numbers that a double holds, and long digits in text", () => {
  const text =
    '[9007199254740991, 100000000000000000000, 0.10000000000000001, "12345678901234567891"]';
  expect(parseJson(text, "x")).toEqual([2 ** 53 - 1, 1e20, 0.1, "12345678901234567891"]);
});

it("reads back whatever JSON.stringify writes", () => {
  const roundTrip = fc.property(fc.jsonValue({ stringUnit: "binary-ascii" }), (value) => {
    const text = JSON.stringify(value);
    expect(JSON.stringify(parseJson(text, "x"))).toBe(text);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 500 });
});

it("refuses nesting past the limit, until the limit is raised", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(JSON.stringify(parseJson(nested(200), "x"))).toBe(nested(200));
  for (const text of [nested(201), nested(100_000), "[".repeat(100_000)]) {
    expect(refusal(() => parseJson(text, "x"))).toMatch(
      /^limit_exceeded x:1:201.*SILO_MAX_JSON_DEPTH/,
    );
  }
  vi.stubEnv("SILO_MAX_JSON_DEPTH", "201");
  expect(JSON.stringify(parseJson(nested(201), "x"))).toBe(nested(201));
});
