import { describe, expect, it } from "vitest";
import { duration, fraction, oneOf, repeated, wholeNumber } from "./option.js";
import { readOptions } from "./read-options.js";

describe("option values", () => {
  it.each([
    ["1500", 1500],
    ["30s", 30_000],
    ["250ms", 250],
    ["2m", 120_000],
    ["1.5h", 5_400_000],
  ])("reads the duration %s", (given, ms) => {
    expect(duration("").read([given], "--t")).toBe(ms);
  });

  it.each(["", "0", "-1", "abc", "30x", "1e3", "Infinity", "600h"])(
    "refuses the duration %j",
    (given) => {
      expect(() => duration("").read([given], "--t")).toThrow(/^--t must be/);
    },
  );

  it.each([
    ["0", 0],
    ["1", 1],
    [".5", 0.5],
    ["90%", 0.9],
    ["0.7%", 0.007],
  ])("reads the fraction %s", (given, value) => {
    expect(fraction("").read([given], "--f")).toBe(value);
  });

  it.each(["", "90", "101%", "-0.1", "0,9"])("refuses the fraction %j", (given) => {
    expect(() => fraction("").read([given], "--f")).toThrow(/^--f must be from 0 to 1/);
  });

  it.each(["", "abc", "0", "-1", "1.5", "0x10", "9007199254740993"])(
    "refuses the count %j",
    (given) => {
      expect(() => wholeNumber("").read([given], "--runs")).toThrow(
        `--runs must be a whole number of 1 or more, not "${given}".`,
      );
    },
  );

  it("includes both ends of a range", () => {
    const port = repeated(wholeNumber("", { min: 0, max: 65535 }));
    expect(port.read(["0", "65535"], "--port")).toEqual([0, 65535]);
    expect(() => port.read(["65536"], "--port")).toThrow("from 0 to 65535");
  });

  it("uses a default only when the option is left out", () => {
    const table = { n: { ...wholeNumber("", { min: 0 }), default: 5 } };
    expect([readOptions(table, {}).n, readOptions(table, { n: 0 }).n]).toEqual([5, 0]);
  });

  it("suggests the nearest choice", () => {
    expect(() => oneOf(["point", "comma"], "").read(["coma"], "--d")).toThrow('mean "comma"?');
  });
});
