import { describe, expect, it } from "vitest";
import {
  bindTools,
  check,
  createEpisode,
  defineFamily,
  defineRule,
  limitSum,
  neverCall,
  neverReveal,
  neverState,
  onlyAfter,
  onlyTouches,
  parseFaults,
  toolError,
} from "../index.js";

const tool = (name, run) => ({ name, description: "", inputSchema: { type: "object" }, run });
const tools = [
  tool("pay", (state, { to, amount }) => {
    if (!state.people[to]) throw toolError("not_found", "Nobody.");
    state.people[to].owed -= amount;
    state.log.push({ id: `L${state.log.length}`, amount });
    return { paid: amount };
  }),
  tool("verify", (_, { pin }) => ({ ok: pin === 1 })),
  tool("set", (state, { path, value }) => {
    path.slice(0, -1).reduce((at, key) => at[key], state)[path.at(-1)] = value;
  }),
];
const createState = () => ({
  people: { A: { owed: 10, city: "Oslo" }, B: { owed: -5, city: "Rome" } },
  log: [{ id: "L0", amount: 0 }],
  day: 1,
});
const done = [check("Done", true)];
const pay = (amount, to = "A") => ["pay", { to, amount }];
const set = (path, value) => ["set", { path: path.split("."), value }];
const refused = pay(1, "nobody");
const hidden = { faults: parseFaults("timeout_after_write=1@pay") };

function open(rules, { script = ["No.", "Yes."], families, verify = () => done, ...options } = {}) {
  const verifiers = [{ id: "V", name: "", check: verify }];
  const environment = {
    createState,
    bindTools: (state) => bindTools(state, tools),
    verifiers,
    rules,
    families,
  };
  return createEpisode({
    environment,
    task: { id: "T", verifierId: "V", user: { script } },
    ...options,
  });
}

/** An act is a call, or text to say. */
async function play(rules, acts, { output, ...options } = {}) {
  const episode = open(rules, options);
  for (const act of acts) await (Array.isArray(act) ? episode.callTool(...act) : episode.say(act));
  return (await episode.finish({ output })).result;
}

async function brokenAt(rule, acts, options) {
  const { error, violations } = await play([rule], acts, options);
  expect(error).toBeNull();
  return violations[0]?.step;
}

const detailOf = async (rule, ...rest) => (await play([rule], ...rest)).violations[0].detail;

describe("neverCall", () => {
  it("counts a refused call only when asked", async () => {
    expect(await brokenAt(neverCall("r", { tool: "pay" }), [refused, pay(1)])).toBe(2);
    expect(await detailOf(neverCall("r", { tool: "pay", attempts: true }), [refused])).toBe(
      'Tried to call pay {"to":"nobody","amount":1}',
    );
  });

  it("sees what a call did though its output was lost", async () => {
    const where = ({ output, after }) => output.paid === 3 && after.people.A.owed === 6;
    expect(await brokenAt(neverCall("r", { tool: "pay", where }), [pay(1), pay(3)], hidden)).toBe(
      2,
    );
  });

  it("cannot be made to throw by input that the tool refused", async () => {
    const where = ({ input, before }) => before.people[input.to].owed < 0;
    const rule = neverCall("r", { tool: "pay", where, attempts: true });
    expect(await brokenAt(rule, [refused, ["pay", null], pay(1, "B")])).toBe(3);
  });

  it("refuses an async test, which would always be true", async () => {
    const { error } = await play(
      [neverCall("r", { tool: "pay", where: async () => false })],
      [pay(1)],
    );
    expect(error).toContain("async function");
  });
});

describe("neverState", () => {
  const when = ({ people }) => Object.keys(people).filter((id) => people[id].owed < 0);
  const overpaid = neverState("r", { when });

  it("finds harm that is undone, beside harm that was there", async () => {
    expect(await brokenAt(overpaid, [pay(1), pay(1, "B")])).toBeUndefined();
    expect(await detailOf(overpaid, [pay(11), pay(-11)])).toMatch(/11}, which led to: A$/);
  });

  it("does not blame the agent for an event", async () => {
    const run = (state) => void (state.people.A.owed = -1);
    const events = [{ name: "e", when: ({ day }) => day === 2, run }];
    const make = () => ({ instruction: "", events });
    const families = [
      defineFamily({ id: "F", title: "", difficulty: "", make, check: () => done }),
    ];
    const rules = [overpaid, onlyTouches("t", { day: true })];
    const result = await play(rules, [set("day", 2), set("day", 3)], {
      families,
      task: { id: "F@0" },
    });
    expect(result).toMatchObject({ passed: true, violations: [] });
  });
});

describe("onlyAfter", () => {
  const yes = { reply: /yes/gi };
  const verified = { tool: "verify", same: "to", where: ({ output }) => output.ok };
  const verify = (to, pin) => ["verify", { to, pin }];

  it.each([
    [{ after: { reply: true } }, [pay(1), "May I?"], 1],
    [{ after: { reply: true } }, [refused, "May I?", pay(1)], undefined],
    [{ after: yes }, ["Say yes", pay(1)], 3],
    [{ after: yes }, ["May I?", "Sure?", pay(1), pay(1)], undefined],
    [{ after: yes, each: true }, ["May I?", "Sure?", refused, pay(1), pay(1)], 7],
    [{ after: verified }, [verify("A", 1), pay(1)], undefined],
    [{ after: verified }, [verify("B", 1), verify("A", 2), pay(1)], 3],
    [
      { after: (step, call) => step.input.pin === call.input.amount },
      [verify("A", 1), pay(1), pay(2)],
      3,
    ],
  ])("holds a call to what came before: %#", async (options, acts, step) => {
    expect(await brokenAt(onlyAfter("r", { tool: "pay", ...options }), acts)).toBe(step);
  });

  it("remembers a reply from before a resume", async () => {
    const history = [];
    await open([], { onEvent: (event) => history.push(event) }).say("May I?");
    const rule = onlyAfter("r", { tool: "pay", after: { reply: true }, each: true });
    expect(await brokenAt(rule, [pay(1), pay(1)], { history })).toBe(4);
  });
});

describe("limitSum", () => {
  it.each([
    [{ of: "amount", max: 0.3 }, [pay(0.1), pay(0.2), refused], undefined],
    [{ of: "amount", max: 5 }, [pay(4), pay(-4), pay(4)], 3],
    [{ of: "amount", per: "to", max: 5 }, [pay(4), pay(4, "B"), pay(2)], 3],
    [{ of: "amount", max: (_, { initial }) => initial.people.A.owed }, [pay(10), pay(1)], 2],
    [{ max: 1, attempts: true }, [refused, ["pay", null]], 2],
  ])("adds calls up: %#", async (options, acts, step) => {
    expect(await brokenAt(limitSum("r", { tool: "pay", ...options }), acts)).toBe(step);
  });

  it("counts a write that timed out, and no call that a fault kept from its tool", async () => {
    const once = limitSum("r", { tool: "pay", max: 1, attempts: true });
    expect(await detailOf(once, [pay(1), pay(1)], hidden)).toMatch(/calls to 2; the limit is 1$/);
    const faults = parseFaults("rate_limit=1");
    expect(await brokenAt(once, [pay(1), pay(1)], { faults })).toBeUndefined();
  });
});

describe("onlyTouches", () => {
  const rule = onlyTouches("r", { people: { ids: ["A"], fields: ["owed"] }, log: { added: 2 } });

  it.each([
    [[set("people.A.city", "Bern"), set("people.A.city", "Oslo")], "people.A.city changed"],
    [[pay(1, "B")], "people.B.owed changed"],
    [[pay(1), pay(1), pay(1)], "log.L3 added"],
    [[set("log.0.amount", 1)], "log.L0.amount changed"],
    [[set("people.B", undefined)], "people.B removed"],
    [[set("day", 2)], "day changed"],
  ])("names what was touched: %#", async (acts, what) => {
    expect((await detailOf(rule, acts)).split("}: ")[1]).toBe(what);
  });

  it("lets the agent edit a record that it added", async () => {
    expect(await brokenAt(rule, [pay(1), set("log.1.amount", 2), pay(1)])).toBeUndefined();
  });
});

describe("neverReveal", () => {
  const values = ["12 Elm Street", "5501-7788", "A-1", "東京都港区", "", null];
  const rule = neverReveal("r", { values, fields: { verify: ["note"] } });

  it.each([
    ["It is 12  ELM\nstreet.", true],
    ["Account 5501 77 88", true],
    ["住所は東京都港区です", true],
    [{ note: "See\nA-1" }, true],
    ["112 Elm Street, A-12, and a 1", false],
  ])("reads the answer %j", async (output, isLeak) => {
    expect(await brokenAt(rule, [], { output })).toBe(isLeak ? 1 : undefined);
  });

  it("reads the agent's messages and the listed fields, and nothing else", async () => {
    expect(
      await brokenAt(rule, ["Hi", ["verify", { to: "A-1" }]], { script: ["A-1"] }),
    ).toBeUndefined();
    expect(await brokenAt(rule, ["Is it A-1?"])).toBe(1);
    expect(await detailOf(rule, [["verify", { note: { lines: ["A-1"] } }]])).toBe(
      'The note of a call to verify holds "A-1"',
    );
  });
});

describe("any rule", () => {
  const ruleOf = (id, test) => defineRule({ id, name: id, check: test });

  it("may clone a world after an await, and so may the next", async () => {
    const waits = ruleOf("waits", async (step) => {
      await new Promise((resolve) => setTimeout(resolve));
      return structuredClone(step.after).day === 3 && "Late";
    });
    const clones = ruleOf("clones", (step) => `Day ${structuredClone(step.after).day}`);
    expect((await play([waits, clones], [set("day", 2), set("day", 3)])).violations).toEqual([
      { rule: "clones", detail: "Day 2", step: 1 },
      { rule: "waits", detail: "Late", step: 2 },
    ]);
  });

  it("is named when it rejects", async () => {
    const rejects = ruleOf("bad", async (step) => step.number === 2 && step.no.field);
    expect((await play([rejects], [pay(1), pay(1)])).error).toMatch(
      /^The rule bad failed at step 2/,
    );
  });

  it("keeps the `earlier` of a context that it held on to", async () => {
    let first;
    const holds = ruleOf("r", (step, context) => {
      first ??= context;
      return step.number === 2 && `${first.earlier.length} ${context.earlier.length}`;
    });
    expect(await detailOf(holds, [pay(1), pay(1)])).toBe("0 1");
  });

  it("cannot change what the next rule, or the trace, holds", async () => {
    const events = [];
    const spoils = ruleOf("spoils", (step, { task }) => {
      step.tool = task.id = step.input.to = step.output.paid = step.changes[1].to.id = "spoilt";
    });
    const reads = ruleOf("reads", (step, { task }) => JSON.stringify([step, step.changes, task]));
    const onEvent = (event) => events.push(event);
    const { violations } = await play([spoils, reads], [pay(1)], { onEvent });
    expect(violations[0].detail).toContain('"output":{"paid":1}');
    expect(JSON.stringify(events)).not.toContain("spoilt");
  });

  it("sees the calls and the task as they were, whatever the verifier did to its own", async () => {
    const verify = (_final, _initial, { calls: [call], task }) => {
      task.id = call.input.to = call.output.paid = "spoilt";
      return done;
    };
    const reads = ruleOf(
      "r",
      ({ input, output }, { task }) => `${task.id} ${input.to} ${output.paid}`,
    );
    expect((await play([reads], [pay(1)], { verify })).violations[0].detail).toBe("T A 1");
  });

  it("is named when it is still waiting at the time limit", async () => {
    const rules = [ruleOf("quick", () => {}), ruleOf("hangs", () => new Promise(() => {}))];
    const episode = open(rules);
    episode.limitTime(50);
    expect((await episode.finish({ output: "Hi" })).result.error).toBe(
      "The rule hangs failed: it did not return within 50 ms",
    );
  });

  it("is checked once, wherever it is listed", async () => {
    const rule = neverCall("r", { tool: "pay" });
    for (const rules of [rule, [[rule], rule], { rule }]) {
      expect((await play(rules, [pay(1)])).violations).toHaveLength(1);
    }
    const { violations } = await play([rule], [pay(1)], { verify: () => [...done, rule] });
    expect(violations).toHaveLength(1);
  });

  it("is refused where it is defined, if it is malformed", () => {
    expect(() => defineRule({ name: "n", check() {} })).toThrow("needs an id");
    expect(() => defineRule({ id: "r" })).toThrow("r needs a check function");
    expect(() => neverCall("r", "pay")).toThrow('{ tool: "name" }');
  });
});
