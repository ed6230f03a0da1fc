import { describe, expect, it } from "vitest";
import { parseFaults, toolError } from "../index.js";
import { openEpisode, task } from "../testing/open-episode.js";

const TOOLS = {
  add: (state) => ++state.count,
  read: (state) => state.count,
  refuse: () => {
    throw toolError("not_allowed", "No.");
  },
};

const open = (text, { seed = 0, ...options } = {}) =>
  openEpisode({ count: 0 }, TOOLS, {
    faults: parseFaults(text, seed),
    maxToolCalls: Infinity,
    ...options,
  });

const kindsIn = (events) =>
  events.filter(({ type }) => type === "tool_result").map(({ fault }) => fault?.kind);

async function kindsOf(text, calls, options = {}) {
  const { episode, events } = open(text, options);
  for (let call = 0; call < calls; call++) await episode.callTool("add");
  return kindsIn(events);
}

describe("parseFaults", () => {
  it("shares a bare rate among the kinds, and limits a rule to its tools", () => {
    expect(parseFaults(0.2).rules.map(({ rate }) => rate)).toEqual([0.05, 0.05, 0.05, 0.05]);
    expect(parseFaults("outage=.1, timeout = 0.9 @ a + b", 7)).toEqual({
      seed: 7,
      rules: [
        { kind: "outage", rate: 0.1 },
        { kind: "timeout", rate: 0.9, tools: ["a", "b"] },
      ],
    });
  });

  it.each([
    ["ratelimit=0.1", 'Did you mean "rate_limit"'],
    ["", "needs a rate"],
    ["20", "needs a rate"],
    ["-0.1", "needs a rate"],
    ["outage", "needs a rate"],
    ["outage=0.1=2", "needs a rate"],
    ["0.1,", "needs a rate"],
    ["0.1@", "lacks a tool"],
    ["outage=0.6,timeout=0.6@pay", "for pay add up"],
  ])("refuses %j", (text, problem) => {
    expect(() => parseFaults(text)).toThrow(problem);
  });
});

describe("an episode with faults", () => {
  it.each([
    ["rate_limit", "rate_limited"],
    ["outage", "unavailable"],
    ["timeout", "timeout"],
  ])("leaves no write after %s", async (kind, code) => {
    const { episode, events } = open(`${kind}=1`);
    expect(await episode.callTool("add")).toMatchObject({ isError: true, output: { code } });
    expect(episode.world()).toEqual({ count: 0 });
    expect(events.at(-1)).toMatchObject({ patch: [], fault: { kind } });
  });

  it("says when to retry a rate limit", async () => {
    const { output } = await open("rate_limit=1").episode.callTool("add");
    expect(output.details.retryAfterMs).toBeGreaterThan(0);
  });

  it("keeps the write behind a timeout that looks like any other", async () => {
    const { episode, events } = open("timeout_after_write=1");
    const seen = await episode.callTool("add");
    expect(seen).toEqual(await open("timeout=1").episode.callTool("add"));
    expect(events.at(-1)).toMatchObject({
      patch: [{ op: "replace", path: "/count", value: 1 }],
      fault: { kind: "timeout_after_write", output: 1 },
    });
    expect(await episode.callTool("read")).toEqual({ output: 1 });
    expect((await episode.callTool("refuse")).output.code).toBe("not_allowed");
  });

  it("spares the tools that a rule does not name, even during an outage", async () => {
    const { episode, events } = open("outage=1@add");
    for (const tool of ["add", "read", "add"]) await episode.callTool(tool);
    expect(kindsIn(events)).toEqual(["outage", undefined, "outage"]);
  });

  it("strikes at the rates given", async () => {
    const kinds = await kindsOf("rate_limit=0.1,timeout_after_write=0.3", 4000);
    const share = (kind) => kinds.filter((each) => each === kind).length / kinds.length;
    // Four standard errors.
    expect(Math.abs(share("rate_limit") - 0.1)).toBeLessThan(0.019);
    expect(Math.abs(share("timeout_after_write") - 0.3)).toBeLessThan(0.029);
  });

  it("has outages that last several calls, and end", async () => {
    const marks = (await kindsOf("outage=0.05", 1000)).map((kind) => (kind ? "x" : " ")).join("");
    const lengths = marks.match(/x+(?= )/g).map((run) => run.length);
    expect(lengths.length).toBeGreaterThan(20);
    expect(Math.min(...lengths)).toBe(2);
  });

  it("draws by seed, task and trial", async () => {
    const first = await kindsOf("0.5", 40);
    expect(await kindsOf("0.5", 40)).toEqual(first);
    for (const other of [{ seed: 1 }, { trial: 1 }, { task: { ...task, id: "U" } }]) {
      expect(await kindsOf("0.5", 40, other)).not.toEqual(first);
    }
  });

  it("draws what stored runs were given", async () => {
    const { episode } = open("0.6");
    const seen = [];
    for (let call = 0; call < 16; call++) {
      const { output } = await episode.callTool("add");
      seen.push(output.details?.retryAfterMs ?? output.code ?? output);
    }
    expect(seen.join(" ")).toMatchInlineSnapshot(
      `"timeout timeout 3 4 timeout 6 unavailable unavailable unavailable 200 timeout unavailable unavailable unavailable unavailable 7"`,
    );
  });

  it("carries on from any point of a history as if unbroken", async () => {
    const { episode, events } = open("outage=0.2,timeout_after_write=0.3");
    for (let call = 0; call < 20; call++) await episode.callTool("add");
    for (let done = 0; done < 20; done++) {
      const history = events.slice(0, 1 + 2 * done);
      const rest = open("outage=0.2,timeout_after_write=0.3", { history });
      for (let call = done; call < 20; call++) await rest.episode.callTool("add");
      expect(kindsIn([...history, ...rest.events])).toEqual(kindsIn(events));
      expect(rest.episode.world()).toEqual(episode.world());
    }
  });
});
