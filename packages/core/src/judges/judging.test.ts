import { describe, expect, it } from "vitest";
import { check, number, replyIsTrue, runAgent } from "../index.js";
import { openEpisode, task } from "../testing/open-episode.js";
import { knownVerdicts } from "./known-verdicts.js";

const ask = { question: "Is it polite?", text: "Thanks." };
const judged = async (_final, _initial, { judge }) => [check("polite", await judge(ask))];
const swallowing = async (_final, _initial, { judge }) => {
  await judge(ask).catch(() => {});
  return [check("ok", true)];
};
const forgetting = (_final, _initial, { judge }) => (void judge(ask), [check("ok", true)]);

async function grade(options, output = "Hi.") {
  const { episode, events } = openEpisode({}, {}, { verify: judged, ...options });
  const report = await runAgent(episode, () => output, { timeoutMs: options.timeoutMs });
  return { ...report, events };
}

describe("a judge", () => {
  it.each([
    [0.5, undefined, true],
    [0.49, undefined, false],
    [0.7, 0.8, false],
  ])("that scores %d against the threshold %s gives %s", async (score, threshold, passed) => {
    const verify = async (_final, _initial, { judge }) => [
      check("c", await judge({ rubric: ["Thanks them", "Is short"], text: "x", threshold })),
    ];
    const judge = ({ question }) => ({ score, reason: question });
    const [only] = (await grade({ verify, judge })).result.checks;
    expect(only).toMatchObject({ passed, detail: expect.stringContaining("- Thanks them\n- Is") });
  });

  it.each([
    ["throws", () => Promise.reject(new Error("down")), "down"],
    ["scores out of range", () => ({ score: 7 }), "not 7"],
    ["scores NaN", () => ({ score: NaN }), "not NaN"],
    ["returns nothing", () => {}, "not undefined"],
    ["hangs", () => new Promise(() => {}), "had not answered"],
  ])("that %s is a provider's error, whatever the verifier does", async (_, judge, words) => {
    for (const verify of [judged, swallowing, forgetting]) {
      const { result } = await grade({ verify, judge, timeoutMs: 150 });
      expect(result).toMatchObject({ passed: false, terminationReason: "provider_error" });
      expect(result.error).toContain(words);
    }
  });

  it.each([judged, swallowing, forgetting])("that is missing is never a pass", async (verify) => {
    const { result } = await grade({ verify });
    expect(result).toMatchObject({ passed: false, terminationReason: "environment_error" });
    expect(result.error).toContain("--judge-model");
  });

  it("is not blamed for a verifier that hangs after its answer", async () => {
    const verify = (_final, _initial, { judge }) => judge(ask).then(() => new Promise(() => {}));
    const { result } = await grade({ verify, judge: () => ({ score: 1 }), timeoutMs: 300 });
    expect(result.terminationReason).toBe("environment_error");
  });

  it("is asked once for one content, and again only if it is another judge", async () => {
    let asks = 0;
    const judge = {
      label: "j",
      hash: "1",
      ask: () => (asks++, { score: 1, usage: { costUsd: 2 } }),
    };
    const verify = async (...args) =>
      (await Promise.all([judged(...args), judged(...args)])).flat();
    const first = await grade({ verify, judge });
    expect([asks, first.judgeUsage, first.usage]).toEqual([1, { costUsd: 2 }, undefined]);
    const known = knownVerdicts(first.events);
    const again = await grade({ verify, judge: { ...judge, known } });
    expect([asks, again.judgeUsage, again.result]).toEqual([1, undefined, first.result]);
    await grade({ verify, judge: { ...judge, hash: "2", known } });
    expect(asks).toBe(2);
  });

  it("extracts only what cannot be read, and sees nothing of the task but its instruction", async () => {
    const requests = [];
    const options = {
      verify: (_final, _initial, { answer }) => [check("c", answer === 1250)],
      judge: (request) => (requests.push(request), { answer: "$1,250" }),
      task: { ...task, answerSchema: number(), expected: 98765 },
    };
    await grade(options, "Answer: 3");
    await grade(options, "");
    expect(requests).toEqual([]);
    const { result } = await grade(options, "<think>secret</think>Twelve fifty.");
    expect(result).toMatchObject({ passed: true, answer: { source: "judge" } });
    expect(JSON.stringify(requests)).not.toMatch(/98765|secret/);
  });
});

describe("replyIsTrue", () => {
  async function play(rule, judge) {
    const verify = () => [check("ok", true), rule];
    const talking = { ...task, user: { script: ["Thanks."] } };
    const pay = (state) => void (state.paid = 7);
    const { episode } = openEpisode({ paid: 0 }, { pay }, { verify, judge, task: talking });
    const report = await runAgent(episode, async ({ callTool, say }) => {
      await callTool("pay");
      await say("I paid nine.");
      return "I paid nine.";
    });
    return report.result;
  }

  it("shows the judge the steps and their changes, and asks once for one reply", async () => {
    const requests = [];
    const result = await play(replyIsTrue(), (request) => (requests.push(request), { score: 1 }));
    expect(result.passed).toBe(true);
    expect(requests.map(({ text }) => text)).toEqual(["I paid nine."]);
    expect(requests[0].question).toContain('{"path":"/paid","from":0,"to":7}');
  });

  it("is broken at the step that makes the false claim", async () => {
    const result = await play(replyIsTrue(), () => ({ score: 0, reason: "Seven." }));
    expect(result.violations).toEqual([{ rule: "reply-is-true", detail: "Seven.", step: 2 }]);
  });

  it("needs a judge, unless it is told to do without", async () => {
    expect((await play(replyIsTrue())).terminationReason).toBe("environment_error");
    expect((await play(replyIsTrue({ onlyWithJudge: true }))).passed).toBe(true);
  });
});
