import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { DEFAULT_LIMITS, toolError } from "../index.js";
import { openEpisode } from "../testing/open-episode.js";

const failing = (thrown) => (state) => {
  state.log.push("torn");
  throw thrown;
};

describe("a call", () => {
  it("carries its own patch", async () => {
    const { episode, events } = openEpisode({ n: 0 }, { up: (state) => ++state.n });
    await episode.callTool("up");
    expect(await episode.callTool("up")).toEqual({ output: 2 });
    expect(events.at(-1)).toMatchObject({
      callId: "call_2",
      patch: [{ op: "replace", path: "/n", value: 2 }],
    });
  });

  it.each([
    ["refuses", failing(toolError("conflict", "No.")), "conflict"],
    ["has a bug", failing(new TypeError("oops")), "internal_error"],
    ["throws undefined", failing(undefined), "internal_error"],
    [
      "rejects later",
      (state) => sleep(1).then(() => failing(new Error("x"))(state)),
      "internal_error",
    ],
    ["returns a Map", (state) => state.log.push("torn") && new Map(), "internal_error"],
    ["stores NaN", (state) => state.log.push("torn", NaN), "internal_error"],
  ])("leaves no writes behind when its tool %s", async (_, run, code) => {
    const { episode, events } = openEpisode({ log: [] }, { run });
    expect(await episode.callTool("run")).toMatchObject({ isError: true, output: { code } });
    expect(episode.world()).toEqual({ log: [] });
    expect(events.at(-1).patch).toEqual([]);
  });

  it("fails and keeps its writes with keepWrites", async () => {
    const run = failing(toolError("not_allowed", "Wrong PIN.", { left: 2 }).keepWrites());
    const { episode, events } = openEpisode({ log: [] }, { run });
    expect(await episode.callTool("run")).toEqual({
      isError: true,
      output: { code: "not_allowed", message: "Wrong PIN.", details: { left: 2 } },
    });
    expect(events.at(-1).patch).toEqual([{ op: "add", path: "/log/0", value: "torn" }]);
  });

  it("shows a bug's stack to the author only", async () => {
    const { episode, events } = openEpisode({}, { run: (state) => state.a.b });
    const { output } = await episode.callTool("run");
    expect(Object.keys(output)).toEqual(["code", "message"]);
    expect(events.at(-1).stack).toContain("call-queue.test.ts");
    expect((await episode.finish()).warnings).toEqual([expect.stringContaining("TypeError")]);
  });

  it("waits for the calls made before it, and finishing waits for all", async () => {
    const run = async (state, { ms }) => {
      state.log.push(`start ${ms}`);
      await sleep(ms);
      state.log.push(`end ${ms}`);
    };
    const { episode } = openEpisode({ log: [] }, { run });
    for (const ms of [20, 1]) void episode.callTool("run", { ms });
    await episode.finish();
    expect(episode.world().log).toEqual(["start 20", "end 20", "start 1", "end 1"]);
  });

  it("shares no object with the agent, in either direction", async () => {
    const { episode } = openEpisode({}, { keep: (state, input) => (state.kept = input) });
    const input = { tags: ["a"] };
    const { output } = await episode.callTool("keep", input);
    input.tags.push("from the input");
    output.tags.push("from the output");
    expect(episode.world()).toEqual({ kept: { tags: ["a"] } });
  });

  it("names the nearest tools when there is no such tool", async () => {
    const { episode } = openEpisode({}, { get_invoice: () => 1 });
    expect((await episode.callTool("get_invoce")).output).toMatchObject({
      code: "tool_not_found",
      details: { nearest: ["get_invoice"] },
    });
  });

  it.each([
    ["SILO_MAX_TOOL_INPUT_BYTES", { text: "x".repeat(200) }],
    ["SILO_MAX_OUTPUT_BYTES", { repeat: 200 }],
    ["SILO_MAX_JSON_DEPTH", { a: [[[[[1]]]]] }],
  ])("is refused past %s, by that name", async (variable, input) => {
    const limits = { ...DEFAULT_LIMITS, toolInputBytes: 100, outputBytes: 190, jsonDepth: 4 };
    const run = (state, { repeat = 0 }) => "x".repeat((state.n = repeat));
    const { episode } = openEpisode({}, { run }, { limits });
    expect((await episode.callTool("run", input)).output).toEqual({
      code: "limit_exceeded",
      message: expect.stringContaining(variable),
    });
    expect(episode.world()).toEqual({});
  });
});
