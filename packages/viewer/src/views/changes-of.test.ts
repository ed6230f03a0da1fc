import { expect, it } from "vitest";
import { changesOf } from "./changes-of.js";

it("cuts an old and a new value where they differ, however late that is", () => {
  for (const length of [0, 20, 28, 29, 30, 31, 5000]) {
    const [from, to] = ["1", "2"].map((end) => `${"x".repeat(length)}${end}${"y".repeat(50)}`);
    const { records } = changesOf([{ op: "replace", path: ["a", "b", "c"], from, to }], 30, 10);
    const [field] = records[0].fields;
    expect([field.from.text, field.to.text]).toEqual([
      expect.stringContaining("1"),
      expect.stringContaining("2"),
    ]);
  }
});
