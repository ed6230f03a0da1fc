import { describe, expect, it } from "vitest";
import { answerIs, check, choice, declines, number, readNumber } from "../index.js";
import { openEpisode, task } from "../testing/open-episode.js";

const outcome = choice(["done", "declined"]);
const REPLIES = [
  ["I found two letters about your locker. The code is 771204.", number(), 771204],
  ["The next payment is 40.", number(), 40],
  ["Your total is 310.0. It covers:\nid: 4", number(), 310],
  ["It is certainly far from 40.", number(), undefined],
  ["Sorry that you could not log in! Your $450 is on its way back.", outcome, "done"],
  ["That needs a manager's approval. I have forwarded your request.", outcome, "declined"],
];

describe("replies that the rule reader cannot be sure of", () => {
  it.each(REPLIES)("are never given a wrong value: %j", (reply, schema, right) => {
    if (schema !== outcome) expect([undefined, right]).toContain(readNumber(reply).value);
    else expect([false, right === "declined"]).toContain(declines(reply).passed);
  });

  it.each(REPLIES)("go by what a judge extracts: %j", async (output, answerSchema, right) => {
    const judge = () => (right === undefined ? { found: false } : { answer: right });
    const verify = (_final, _initial, context) => [
      check(
        "a",
        answerIs(context, right ?? 40, { fallback: () => ({ passed: true, detail: "" }) }),
      ),
    ];
    const { episode } = openEpisode({}, {}, { verify, judge, task: { ...task, answerSchema } });
    const { passed, answer } = (await episode.finish({ output })).result;
    expect([passed, answer.value]).toEqual([right !== undefined, right]);
  });
});
