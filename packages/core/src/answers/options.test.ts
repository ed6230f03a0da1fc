import { describe, expect, it } from "vitest";
import { answersNumber, readName, readNumber } from "../index.js";

describe("about", () => {
  it.each([
    "Revenue was $9,000, costs were $7,750 and profit was $1,250.",
    "We took $9,000 in revenue, or $1,250 in profit.",
    "| Revenue | Profit |\n|---|---|\n| $9,000 | $1,250 |",
    '{"revenue": 9000, "profit": 1250}',
  ])("reads whichever figure the word describes in %j", (reply) => {
    expect(readNumber(reply, { money: true, about: "profit" })).toEqual({ value: 1250 });
    expect(readNumber(reply, { money: true, about: "revenue" })).toEqual({ value: 9000 });
  });

  it("tells a word from its opposite", () => {
    const reply = "It is $900 unweighted, or $400 weighted.";
    expect(readNumber(reply, { about: "weighted" }).value).toBe(400);
    expect(readNumber(reply, { about: "unweighted" }).value).toBe(900);
  });

  it("reads a reply that never uses the word", () => {
    expect(readNumber("It comes to $400.", { about: "weighted" }).value).toBe(400);
  });

  it.each(["", "C++ (net)", "a.b", "["])("takes %j as text", (about) => {
    expect(readNumber("It comes to $400.", { about }).value).toBe(400);
  });
});

describe("currency", () => {
  it.each([
    ["USD", "40", true],
    ["USD", "$40 (about €37)", true],
    ["USD", "TOTAL: US$40", true],
    ["USD", "$40 CAD", false],
    ["USD", "NZ$40", false],
    ["USD", "Total in euros: 40", false],
    ["USD", "SEK 40", false],
    ["CAD", "$40", true],
    ["EUR", "40,00 €", true],
    ["EUR", "$40", false],
    ["SEK", "40 SEK", true],
  ])("asked for %s, judges %j as %s", (currency, reply, passed) => {
    expect(answersNumber(reply, 40, { currency }).passed).toBe(passed);
  });

  it("says why another currency is no answer", () => {
    expect(answersNumber("€40", 40, { currency: "USD" }).detail).toBe(
      "no answer (40 is not given in USD), expected 40",
    );
  });

  it.each(["$", "usd", "dollars", ""])("refuses %j as a code", (currency) => {
    expect(() => readNumber("40", { currency })).toThrow(/ISO 4217/);
  });
});

describe("rank", () => {
  const reps = ["Ann Lee", "Bo Chan"];

  it("picks the end of the ranking that was asked for", () => {
    const reply = "Ann Lee is highest, at 60%. Bo Chan is lowest, at 30%.";
    expect(readName(reply, reps, { rank: "highest" }).value).toBe("Ann Lee");
    expect(readName(reply, reps, { rank: "lowest" }).value).toBe("Bo Chan");
  });

  it("refuses an unknown rank", () => {
    expect(() => readName("Ann Lee", reps, { rank: "most" as never })).toThrow(/"highest" or/);
  });
});
