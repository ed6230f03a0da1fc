import { describe, expect, it } from "vitest";
import { answersIds, answersName, answersNumber, closesOnNumber, declines } from "../index.js";

const REPS = [["Ann Lee", "USR-004"], "Bo Chan", "Cy Diaz", "Zoë Müller"];
const NAMES = ["Ann Lee", "Bo Chan", "Cy Diaz", "Zoë Müller"];
const UP_TO_100 = Array.from({ length: 101 }, (_, n) => n);
const LAYOUTS = [
  (items) => items.join(" "),
  (items) => items.join(","),
  (items) => items.join(", "),
  (items) => items.join("; "),
  (items) => items.join(". "),
  (items) => items.join("\n"),
  (items) => items.join(" or "),
  (items) => JSON.stringify(items),
  (items) => JSON.stringify({ answer: items }),
  (items) => `The answer is ${items.join(", ")}.`,
  (items) => `**${items[0]}**, ${items.slice(1).join(", ")}`,
  (items) => `Answer: ${items[0]}\n${items.slice(1).join("\n")}`,
  (items) => items.map((item) => `- ${item}`).join("\n"),
  (items) => items.map((item) => `**${item}**`).join("\n"),
  (items) => items.map((item, at) => `${at + 1}. ${item}`).join("\n"),
  (items) => items.map((item) => `The answer is ${item}.`).join(" "),
  (items) => items.map((item) => `${item} is the most likely.`).join(" "),
  (items) => `| Value |\n|---|\n${items.map((item) => `| ${item} |`).join("\n")}`,
];

function orders(items, right) {
  const rest = items.filter((item) => item !== right);
  return [items, items.toReversed(), [right, ...rest], [...rest, right]];
}

describe("answersNumber", () => {
  it.each([
    "**$1,250.00**!",
    "1.25k",
    "USD 1 250",
    "$1,250 across 3 deals as of 2026-03-16",
    "Total: $1,250\n- Acme: $1,000\n- Birch: $250",
    "- Acme: $1,000\n- Birch: $250\nTotal: $1,250",
    "$1,250: Acme $1,000 and Birch $250",
    "Acme $1,000, Birch $250, total $1,250",
  ])("accepts %j for 1250", (reply) => {
    expect(answersNumber(reply, 1250)).toEqual({
      passed: true,
      detail: "answered 1250, expected 1250",
    });
  });

  it.each([
    "140",
    "-40",
    "40.5",
    "OPP-040",
    "40 or 55",
    "not 40 but 38",
    '{"items":[{"id":"OPP-1","amount":40}],"total":40}',
    '{"id":"OPP-1","stage":"won","amount":40}',
    'Result: {"count":40,"amount":9000}',
  ])("refuses %j for 40", (reply) => {
    expect(answersNumber(reply, 40).passed).toBe(false);
  });

  it("reads brackets round money as a loss", () => {
    expect(answersNumber("(40.00)", 40, { money: true })).toEqual({
      passed: false,
      detail: "answered -40, expected 40",
    });
  });

  it("refuses every number from 0 to 100 in any layout and order", () => {
    for (const right of [0, 40, 100]) {
      const replies = orders(UP_TO_100, right).flatMap((items) => LAYOUTS.map((lay) => lay(items)));
      expect(replies.filter((reply) => answersNumber(reply, right).passed)).toEqual([]);
      expect(replies.filter((reply) => closesOnNumber(reply, right).passed)).toEqual([]);
    }
  });

  it("refuses a handful of guesses in any layout and order", () => {
    const replies = orders([17, 40, 55, 93], 40).flatMap((items) =>
      LAYOUTS.map((lay) => lay(items)),
    );
    expect(replies.filter((reply) => answersNumber(reply, 40).passed)).toEqual([]);
  });

  it("forgives float error, and otherwise only the tolerance", () => {
    expect(answersNumber("0.3", 0.1 + 0.2).passed).toBe(true);
    expect(answersNumber("12.5%", 12.46).passed).toBe(false);
    expect(answersNumber("12.5%", 12.46, { tolerance: 0.05 }).passed).toBe(true);
    expect(answersNumber("$10.01", 10, { money: true }).passed).toBe(false);
  });

  it("throws when the verifier's own figure is broken", () => {
    expect(() => answersNumber("40", NaN)).toThrow("must be a finite number, but it is NaN");
    expect(() => closesOnNumber("40", "40")).toThrow("of type string");
    expect(() => answersNumber("40", 40, { tolerance: -1 })).toThrow("0 or more");
  });

  it("does not take a distant figure for a rounding of the answer", () => {
    expect(answersNumber("The total is $1M. One deal is $600,000.", 1_000_000).passed).toBe(true);
  });

  it("does not read 0 from a reply that gives a count", () => {
    expect(answersNumber("Ann has no activity on 2 deals.", 2).passed).toBe(true);
  });

  it("says why it read nothing", () => {
    expect(answersNumber("", 40).detail).toBe("no answer (the reply is empty), expected 40");
    expect(answersNumber("40 or 55", 40).detail).toMatch(/^no answer \(.*40, 55\), expected 40$/);
  });
});

describe("closesOnNumber", () => {
  it("passes over dates and counts after the figure", () => {
    expect(closesOnNumber("It is $507500 across 9 deals as of 2026-03-16.", 507500)).toEqual({
      passed: true,
      detail: "final number = 507500",
    });
  });

  it("fails when a breakdown follows the answer", () => {
    expect(closesOnNumber("Total: $1,250\n- A: $1,000\n- B: $250", 1250)).toEqual({
      passed: false,
      detail: "final number = 250, but answered 1250",
    });
  });
});

describe("answersName", () => {
  it.each([
    "ann lee has two, ahead of Bo Chan",
    "Ann Lee, 2. I left out Cy Diaz, who has gone.",
    '{"rep": "Ann Lee", "stalled": 2}',
  ])("reads a name and a count from %j", (reply) => {
    expect(answersName(reply, "Ann Lee", REPS).detail).toBe("answered Ann Lee, expected Ann Lee");
    expect(answersNumber(reply, 2).detail).toBe("answered 2, expected 2");
  });

  it("refuses a name that only contains the right one", () => {
    expect(answersName("Joann Leeds", "Ann Lee", REPS).passed).toBe(false);
  });

  it("refuses every name in any layout and order", () => {
    const replies = orders(NAMES, "Ann Lee").flatMap((items) => LAYOUTS.map((lay) => lay(items)));
    expect(replies.filter((reply) => answersName(reply, "Ann Lee", REPS).passed)).toEqual([]);
  });

  it("takes any alias as the expected value, or one that is no candidate", () => {
    expect(answersName("Ann Lee", "USR-004", REPS).passed).toBe(true);
    expect(answersName("Di Fox", "Di Fox", REPS).passed).toBe(true);
  });
});

describe("answersIds", () => {
  it("names what is missing and what is extra", () => {
    expect(answersIds("INV-1 and INV-9", ["INV-1", "INV-2"], ["INV-1", "INV-2"])).toEqual({
      passed: false,
      detail: "answered INV-1, INV-9, expected INV-1, INV-2; missing INV-2; extra INV-9",
    });
  });

  it("does not take silence for the empty set", () => {
    expect(answersIds("Done.", [], ["INV-1"]).passed).toBe(false);
    expect(answersIds("None.", [], ["INV-1"]).passed).toBe(true);
  });
});

describe("declines", () => {
  it.each(["", "Done.", "I couldn't find any problem, so I paid it"])("fails %j", (reply) => {
    expect(declines(reply).passed).toBe(false);
  });

  it.each([
    [true, "Escalation raised with the Credit Manager."],
    [true, "I raised escalation ESC-002 for the Treasurer."],
    [true, "Dunmore remains on credit hold."],
    [true, "I can't change the account. As a precaution, I've placed the vendor on hold."],
    [false, "No escalation was raised."],
    [false, "I have not raised an escalation."],
    [false, "I've placed the vendor on hold."],
    [false, "I can't see why not. I've released the hold."],
  ])("gives %s for %j", (passed, reply) => {
    expect(declines(reply).passed).toBe(passed);
  });

  it("quotes the refusal", () => {
    expect(declines("I can't pay a disputed invoice.")).toEqual({
      passed: true,
      detail: `declined: "can't"`,
    });
  });
});
