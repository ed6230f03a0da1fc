import { describe, expect, it } from "vitest";
import { declines, readIds, readName, readNumber } from "../index.js";

function filled(unit, length) {
  return unit.repeat(Math.ceil(length / unit.length));
}

describe("large replies", () => {
  it("finds the answer at the end of 16 MB", () => {
    const padding = filled(`${"lorem ipsum ".repeat(80)}\n`, 16_000_000);
    expect(readNumber(`${padding}The total is $1,250.`)).toEqual({ value: 1250 });
  }, 60_000);

  it("refuses more values than any answer needs", () => {
    expect(readNumber(filled("7 ", 1_000_000)).reason).toBe("it lists too many values");
  });

  it.each(["(", "[", '{"a":', "*", "|", " ", "\n", "a-", "if ", "was not ", "<answer>", "\ud83d"])(
    "reads nothing from a long run of %j",
    (unit) => {
      const reply = filled(unit, 200_000);
      expect(readNumber(reply).value).toBeUndefined();
      expect(readName(reply, ["Ann Lee"]).value).toBeUndefined();
      expect(readIds(reply, ["INV-1"]).value).toBeUndefined();
      expect(declines(reply).passed).toBe(false);
    },
  );
});
