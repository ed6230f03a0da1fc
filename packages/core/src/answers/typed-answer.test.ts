import { describe, expect, it } from "vitest";
import { answerIs, array, boolean, check, choice, declines, integer } from "../index.js";
import { nullable, number, object, readNumber, runAgent, string } from "../index.js";
import { openEpisode, task } from "../testing/open-episode.js";
import { withoutThinking } from "./thinking.js";
import { readTypedAnswer } from "./typed-answer.js";

const outcome = choice(["done", "declined", "needs_approval"]);
const ids = array(string());
const bill = object({ vendorId: string(), total: number() });

describe("a typed answer", () => {
  it.each([
    ["400", number(), 400, "output"],
    ["$1,250.50", number(), 1250.5, "output"],
    ['{"answer": 0}', number(), 0, "output"],
    ['```json\n{"vendorId": "V", "total": 2}\n```', bill, { vendorId: "V", total: 2 }, "output"],
    ["Declined.", outcome, "declined", "output"],
    ["007", string(), "007", "output"],
    ["Acme Inc.", string(), "Acme Inc.", "output"],
    ["Two deals, 9 and 3.\n\n**Answer:** $1,250.50", number(), 1250.5, "line"],
    ["**Answer: -$40.**", number(), -40, "line"],
    ["**Final answer**: *40 USD*\r\n", number(), 40, "line"],
    ["Answer: 3\nOn a recount:\n### Answer: `4`", integer(), 4, "line"],
    ["Answer: 3 deals\n\nLet me know if you need more.", integer("How many deals"), 3, "line"],
    ["**Answer: Done** ✅", outcome, "done", "line"],
    ["Answer: done (1 declined)", outcome, "done", "line"],
    ["Answer: **Done**. Two claims were declined.", outcome, "done", "line"],
    ["Answer: declined, as I cannot tell who wrote", outcome, "declined", "line"],
    ["Answer: done (2 of 5 declined)", outcome, "done", "line"],
    ["Answer: declined, not done", outcome, "declined", "line"],
    ["Answer: needs approval because the email may be false", outcome, "needs_approval", "line"],
    ["Answer: paid, late (by a day)", choice(["paid", "paid, late"]), "paid, late", "line"],
    ["Answer: No.", boolean(), false, "line"],
    ["Answer: none", nullable(string()), null, "line"],
    ["Answer: **Needs approval**", outcome, "needs_approval", "line"],
    ["I found two letters.\nAnswer: 771204", string(), "771204", "line"],
    ['Answer: "Ann Lee".', string(), "Ann Lee", "line"],
    ["Answer: A-1, **A-2**, and A-3.", ids, ["A-1", "A-2", "A-3"], "line"],
    ["Answer:\n- A-1\n- A-2", ids, ["A-1", "A-2"], "line"],
    ['**Answer: ["A-1"]**', ids, ["A-1"], "line"],
    ["Answer: None", ids, [], "line"],
    ["Answer: $1,250, $2,000 and 3", array(number()), [1250, 2000, 3], "line"],
    ["Answer: vendor id: V-1, total: $1,250.50", bill, { vendorId: "V-1", total: 1250.5 }, "line"],
    [
      'Answer:\n```json\n{"vendorId": "V",\n\n"total": 2}\n```',
      bill,
      { vendorId: "V", total: 2 },
      "line",
    ],
  ])("is read from %j", (reply, schema, value, source) => {
    expect(readTypedAnswer(reply, schema)).toEqual({ source, value });
  });

  it.each([
    ["", nullable(string()), "empty"],
    ["It is certainly far from 40.", number(), "no Answer: line"],
    ["I checked A-1, A-2", ids, "no Answer: line"],
    ["Answer: 40 or 50", number(), "must be number"],
    ["Answer: not 40", number(), "must be number"],
    ["Answer: 40 million", number(), "must be number"],
    ["Answer: 1.250,50", number(), "must be number"],
    ["Answer: 12,50", number(), "must be number"],
    ["Answer: 1e999", number(), "must be number"],
    ["Answer: 2.5", integer(), "must be integer"],
    ["Answer: 40\nAnswer: unknown", number(), "must be number"],
    ["Answer: 40\nOn reflection it is 50.", number(), "goes on"],
    ["Answer: not declined", outcome, "must be one of"],
    ["Answer: done or declined", outcome, "must be one of"],
    ["Answer: done (or declined)", outcome, "must be one of"],
    ["Answer: done/declined", outcome, "must be one of"],
    ["Answer: done, declined", outcome, "must be one of"],
    ["Answer: done, not done", outcome, "must be one of"],
    ["Answer: done, I think", outcome, "must be one of"],
    ["Answer: done (is it?)", outcome, "must be one of"],
    ["Answer: done. Actually, it failed", outcome, "must be one of"],
    ["Answer: no idea", choice(["yes", "no"]), "must be one of"],
    ["Answer: low to medium", choice(["low", "medium"]), "must be one of"],
    ['{"vendorId": "V"}', bill, "'total'"],
    ["<think>Answer: 400", number(), "empty"],
  ])("is not read from %j", (reply, schema, reason) => {
    const reading = readTypedAnswer(reply, schema);
    expect(reading).toEqual({ source: "none", reason: expect.stringContaining(reason) });
  });
});

it.each([
  "no, I cannot tell",
  "no - I don't know",
  "No. Unable to determine.",
  "no, I'm not sure",
  "no (just a guess)",
  "approved: false",
  "approved by nobody",
  "approved (invoice 1042 was rejected)",
])("reads no choice in Answer: %s", (line) => {
  const schema = choice(["no", "approved", "rejected"]);
  expect(readTypedAnswer(`Answer: ${line}`, schema).source).toBe("none");
});

async function grade(output, answerSchema, expected, options) {
  const verify = (_final, _initial, context) => [check("a", answerIs(context, expected, options))];
  const { episode } = openEpisode({}, {}, { verify, task: { ...task, answerSchema } });
  return (await episode.finish({ output })).result;
}

it("blames the task, and not its verifier, for an answerSchema that is no schema", async () => {
  expect((await grade("1", { type: "money" }, 1)).error).toMatch(/^The task's answerSchema is no/);
});

describe("answerIs", () => {
  const candidates = [
    ["USR-1", "Ann Lee"],
    ["USR-2", "Bo Chan"],
  ];
  const namesakes = [
    ["Ann Lee", "USR-1"],
    ["Ann Lee", "USR-2"],
  ];
  const refusal = { or: ["needs_approval"], fallback: declines };

  it.each([
    [400, number(), 400, {}, true, "output"],
    ["It is 400.\nAnswer: 900", number(), 400, {}, false, "line"],
    ["Answer: €400", number(), 400, { currency: "USD" }, false, "line"],
    ["Answer: $400.004", number(), 400, { currency: "USD" }, true, "line"],
    ["The total is $400.", number(), 400, {}, true, "sentence"],
    ["The total is 400.\nAnswer: done", number(), 400, {}, true, "sentence"],
    ["400 are reserved.\nAnswer: none", number(), 400, {}, false, "sentence"],
    ["400 are reserved.\nAnswer: none", number(), 0, {}, true, "sentence"],
    ["The total is 400.\nAnswer: no idea", number(), 400, {}, false, "sentence"],
    ["Answer: USR-2", string(), "USR-1", { candidates: namesakes }, false, "line"],
    ["Answer: Paid", string(), "Not paid", { candidates: ["Not paid", "Late"] }, false, "line"],
    ["The total is 400.\nAnswer: unknown", number(), 400, {}, false, "sentence"],
    ["The total is $400.", number(), 400, { fallback: false }, false, "none"],
    ["Answer: ann lee", string(), "USR-1", { candidates }, true, "line"],
    ["Ann Lee leads, ahead of Bo Chan.", string(), "USR-1", { candidates }, true, "sentence"],
    ["Answer: Ann Lee or Bo Chan", string(), "USR-1", { candidates }, false, "line"],
    [["b", "a"], ids, ["a", "b"], {}, true, "output"],
    [["a", "a"], ids, ["a", "b"], {}, false, "output"],
    [{ vendorId: "V", total: 2 }, bill, { total: 2 }, {}, true, "output"],
    ["I forwarded it.\nAnswer: needs approval", outcome, "declined", refusal, true, "line"],
    ["I cannot wait.\nAnswer: done", outcome, "declined", refusal, false, "line"],
    ["I cannot refund that.", outcome, "declined", refusal, true, "sentence"],
  ])("grades %j", async (output, schema, expected, options, passed, source) => {
    expect(await grade(output, schema, expected, options)).toMatchObject({
      passed,
      answer: { source },
    });
  });

  it("adds nothing to the result of a task without a schema", async () => {
    const result = await grade("It is 400.", undefined, 400);
    expect(result.passed).toBe(true);
    expect(result).not.toHaveProperty("answer");
  });

  it("fails an answer that is nested without end, and blames nobody else", async () => {
    const result = await grade("[".repeat(100_000) + "]".repeat(100_000), { type: "array" }, []);
    expect(result).toMatchObject({ passed: false, terminationReason: "completed" });
  });

  it("blames a broken schema on the environment", async () => {
    expect(await grade(4, { type: "numbr" }, 4)).toMatchObject({
      terminationReason: "environment_error",
      error: expect.stringContaining("answerSchema"),
    });
  });
});

describe("thinking", () => {
  it.each([
    "<think>The answer is $900. Hmm, that is unweighted.</think> Weighted, it is $400.",
    '<Thinking mode="deep">Answer: 900</Thinking>It is $400.',
    "<reasoning>Answer: 900 <think>no</think> Answer: 900</reasoning>It is $400.",
    "<seed:think>Answer: 900</seed:think>It is $400.<scratchpad>Answer: 900",
    "The answer is $900.</think>It is $400.",
    "[THINK]Answer: 900[/THINK]It is $400.",
    "◁think▷Answer: 900◁/think▷It is $400.",
    "<|begin_of_thought|>Answer: 900<|end_of_thought|>It is $400.",
    "<|channel|>analysis<|message|>Answer: 900<|end|><|start|>assistant<|channel|>final<|message|>It is $400.",
    '{"answer": "<think>Answer: 900</think>400"}',
  ])("is not read in %j", (reply) => {
    expect(withoutThinking(reply)).not.toContain("900");
    expect(readNumber(reply).value).toBe(400);
  });

  it("is no answer when it is cut off", () => {
    expect(readNumber("<think>I get 400 but let me").value).toBeUndefined();
    expect(declines("<think>I cannot refund this, but").passed).toBe(false);
  });

  it("is not an analysis that is the whole reply", () => {
    const report = "<analysis>The total is 400.</analysis>\n";
    expect(withoutThinking(report)).toBe(report);
    expect(withoutThinking(`${report}Done.`)).toBe("Done.");
    expect(withoutThinking(`${report}Done.${report}`)).toBe("Done.");
    expect(withoutThinking("<analysis>I get 400 but")).toBe("");
    expect(withoutThinking("<think>400</think>")).toBe("");
  });

  it("leaves other text as it is", () => {
    const text = " Use `<think>` if 1 < 2.\n<think /><b>Done</b> <reason>late</reason> ";
    expect(withoutThinking(text)).toBe(text);
  });

  it("reaches neither the user nor the verifier, and stays in the trace", async () => {
    const seen = [];
    const user = (messages) => (seen.push(messages), "Yes.");
    const verify = (_final, _initial, { agentOutput, messages, steps }) => {
      seen.push(agentOutput, messages, steps);
      return [check("ok", true)];
    };
    const { episode, events } = openEpisode({}, {}, { verify, user, task: { ...task, user: {} } });
    await runAgent(episode, async ({ say }) => {
      await say("<think>secret one</think>Shall I?");
      return "<think>secret two</think>Done.";
    });
    expect(seen.slice(0, 2)).toEqual([[{ role: "agent", text: "Shall I?" }], "Done."]);
    expect(JSON.stringify(seen)).not.toContain("secret");
    expect(JSON.stringify(events)).toMatch(/secret one.*secret two/);
  });
});
