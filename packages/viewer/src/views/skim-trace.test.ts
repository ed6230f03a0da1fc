import fc from "fast-check";
import { expect, it } from "vitest";
import { clipOutput, skimLine } from "./skim-trace.js";

it("reads a long result as a full parse does, whatever names its output and patch use", () => {
  const key = fc.constantFrom("a", "output", "isError", '",:{', "日本\\");
  const value = fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.string({ unit: "grapheme" })));
  const property = fc.property(value, value, fc.nat(300), (start, written, limit) => {
    const output = [start, "é😀".repeat(1000), { a: 1, isError: true }];
    const patch = [{ op: "add", path: "/a", value: written }];
    const line = JSON.stringify({ type: "tool_result", output, isError: false, patch });
    const event = skimLine(Buffer.from(line));
    const text = JSON.stringify(output, null, 2)
      .slice(0, limit)
      .replace(/[\ud800-\udbff]$/, "");
    expect(clipOutput(event, limit)).toEqual({ text, more: true });
    expect({ ...event }).toEqual(JSON.parse(line));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
