import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { runAgent, SiloError } from "../index.js";
import { openEpisode, task } from "../testing/open-episode.js";

const open = (form, user) => openEpisode({}, {}, { task: { ...task, user: form }, user });
const said = (events) => events.filter(({ type }) => type === "message").map(({ text }) => text);
const MODULE = { module: "./user.ts" };
const never = () => new Promise(() => {});

describe("a conversation", () => {
  it("plays a script, after which the user has left", async () => {
    const { episode, events } = open({ script: ["A", "B"] });
    const replies = await Promise.all(["1", "2", "3", "4"].map((text) => episode.say(text)));
    expect(replies).toEqual(["A", "B", null, null]);
    expect(said(events)).toEqual(["1", "A", "2", "B", "3", "4"]);
    expect(events.filter(({ type }) => type === "user_left")).toHaveLength(1);
  });

  it("answers concurrent messages in order, however long each reply takes", async () => {
    const { episode, events } = open(MODULE, async (messages) => {
      await sleep(messages.length === 1 ? 20 : 0);
      return `re ${messages.at(-1).text}`;
    });
    expect(await Promise.all([episode.say("1"), episode.say("2")])).toEqual(["re 1", "re 2"]);
    expect(said(events)).toEqual(["1", "re 1", "2", "re 2"]);
  });

  it("records what the agent said without waiting for a reply", async () => {
    const { episode, events } = open(MODULE, never);
    const replies = Promise.all([episode.say("1"), episode.say("2")]);
    expect((await episode.finish()).result.terminationReason).toBe("completed");
    expect(await replies).toEqual([null, null]);
    expect(said(events)).toEqual(["1", "2"]);
  });

  it("records messages to nobody, and warns once", async () => {
    const { episode, events } = open({ brief: "Secret." });
    expect([await episode.say("1"), await episode.say("2")]).toEqual([null, null]);
    expect(said(events)).toEqual(["1", "2"]);
    expect((await episode.finish()).warnings).toEqual([expect.stringContaining("--user-model")]);
  });

  it("stops an agent that talks for ever", async () => {
    const { episode, events } = open({ script: [], maxTurns: 3 });
    const { result } = await runAgent(episode, async ({ say }) => {
      for (;;) await say("Hello?");
    });
    expect(result.terminationReason).toBe("max_tool_calls");
    expect(result.error).toContain("3 messages");
    expect(said(events)).toHaveLength(3);
  });

  it.each([
    ["throws", MODULE, () => JSON.parse("{"), "environment_error"],
    ["returns nothing", MODULE, () => {}, "environment_error"],
    ["hangs", MODULE, never, "environment_error"],
    ["is a model that hangs", { brief: "b" }, never, "provider_error"],
    [
      "is a model that fails",
      { brief: "b" },
      () => Promise.reject(new SiloError("provider_error", "500")),
      "provider_error",
    ],
  ])("does not blame the agent when the user %s", async (_, form, user, reason) => {
    const { result } = await runAgent(open(form, user).episode, ({ say }) => say("Hi"), {
      timeoutMs: 100,
    });
    expect(result).toMatchObject({ passed: false, terminationReason: reason });
    expect(result.error).toContain("simulated user");
  });

  it.each([
    [() => sleep(220, "Yes"), "environment_error"],
    [() => "Yes", "timeout"],
  ])("gives a timeout to whoever used the time (%#)", async (user, reason) => {
    const agent = ({ say }) => say("Hi").then(never);
    const { result } = await runAgent(open(MODULE, user).episode, agent, { timeoutMs: 400 });
    expect(result.terminationReason).toBe(reason);
  });
});
