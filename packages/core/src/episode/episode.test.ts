import { describe, expect, it } from "vitest";
import { check, runAgent, SiloError, worldAfter } from "../index.js";
import { openEpisode, task } from "../testing/open-episode.js";

const up = (state) => ++state.n;
const counter = (options = {}) => openEpisode({ n: 0 }, { up }, options);
const resultOf = async (agent, options = {}) =>
  (await runAgent(counter(options).episode, agent, options)).result;

describe("an episode", () => {
  it("emits numbered events in the documented order", async () => {
    const { episode, events } = counter();
    await runAgent(episode, async ({ callTool }) => callTool("up"));
    expect(events.map(({ seq, type }) => `${seq} ${type}`)).toEqual([
      "0 run_start",
      "1 tool_call",
      "2 tool_result",
      "3 agent_output",
      "4 run_end",
      "5 verifier_result",
    ]);
  });

  it.each([
    ["text", "text"],
    [{ output: { a: 1 } }, { a: 1 }],
    [{ answer: 5 }, { answer: 5 }],
    [undefined, null],
  ])("takes %j as the answer %j", async (returned, agentOutput) => {
    expect((await resultOf(() => returned)).agentOutput).toEqual(agentOutput);
  });

  it("allows exactly maxToolCalls calls", async () => {
    const calling =
      (count) =>
      async ({ callTool }) => {
        for (let made = 0; made < count; made++) await callTool("up").catch(() => {});
      };
    const limit = { maxToolCalls: 2 };
    expect((await resultOf(calling(2), limit)).terminationReason).toBe("completed");
    expect(await resultOf(calling(5), limit)).toMatchObject({
      terminationReason: "max_tool_calls",
      toolCalls: 2,
    });
  });

  it("changes nothing for a call made after its end", async () => {
    const { episode } = counter();
    await episode.finish();
    expect((await episode.callTool("up")).output.code).toBe("episode_ended");
    expect(episode.world()).toEqual({ n: 0 });
  });

  it("is graded once, even if an abort listener finishes it too", async () => {
    const { episode, events } = counter();
    const again = [];
    episode.signal.addEventListener("abort", () => void again.push(episode.finish()));
    expect(await episode.finish({ output: "done" })).toBe((await Promise.all(again))[0]);
    expect(events.filter(({ type }) => type === "run_end")).toHaveLength(1);
  });

  it("aborts the signal when time is up", async () => {
    const { episode } = counter();
    const { result } = await runAgent(episode, () => new Promise(() => {}), { timeoutMs: 5 });
    expect([result.terminationReason, episode.signal.aborted]).toEqual(["timeout", true]);
  });

  it("never passes after a provider's failure", async () => {
    const result = await resultOf(() => Promise.reject(new SiloError("provider_error", "503")));
    expect(result).toMatchObject({ terminationReason: "provider_error", passed: false, reward: 0 });
  });

  it("adds up usage, and keeps a step from posing as another event", async () => {
    const { episode, events } = counter();
    episode.recordModelStep({ type: "run_end", seq: 9, usage: { inputTokens: 2 } });
    episode.recordModelStep({ usage: { inputTokens: 3, outputTokens: NaN } });
    expect(events[1]).toMatchObject({ type: "model_step", seq: 1 });
    expect((await episode.finish()).usage).toEqual({ inputTokens: 5 });
  });

  it("carries on from a history without running a tool, and closes its open call", async () => {
    const first = counter();
    await first.episode.callTool("up");
    await first.episode.callTool("up");
    const history = first.events.slice(0, -1);
    const { episode, events } = openEpisode(
      { n: 0 },
      { up: (state) => (state.n += 10) },
      { history },
    );
    expect(events).toMatchObject([{ seq: 4, callId: "call_2", unfinished: true }]);
    expect(await episode.callTool("up")).toEqual({ output: 11 });
    expect((await episode.finish()).result).toMatchObject({ toolCalls: 3, toolErrors: 1 });
  });

  it("derives the world that calls would make, and leaves the given one alone", async () => {
    const state = { n: 5 };
    const calls = [{ tool: "up" }, { tool: "none" }, { tool: "up" }];
    const after = await worldAfter(state, counter().environment.bindTools, calls);
    expect([after.n, state.n]).toEqual([7, 5]);
  });
});

describe("a conversation", () => {
  const withUser = { task: { ...task, user: "A caller." } };

  it("is recorded for the verifier, and stays over once the user has left", async () => {
    const replies = ["Yes.", null, "Back again."];
    const verify = (_, __, { messages }) => [
      check(messages.map(({ text }) => text).join(" "), true),
    ];
    const agent = async ({ say }) => ({ output: [await say("A"), await say("B"), await say("C")] });
    const result = await resultOf(agent, { ...withUser, user: () => replies.shift(), verify });
    expect(result.agentOutput).toEqual(["Yes.", null, null]);
    expect(result.checks[0].label).toBe("A Yes. B C");
  });

  it("is offered only when the task has a user", async () => {
    expect((await resultOf(({ say }) => typeof say)).agentOutput).toBe("undefined");
  });

  it("does not blame the agent for a user that fails", async () => {
    const user = () => Promise.reject(new Error("down"));
    const result = await resultOf(({ say }) => say("Hello"), { ...withUser, user });
    expect(result).toMatchObject({ terminationReason: "environment_error", passed: false });
  });
});
