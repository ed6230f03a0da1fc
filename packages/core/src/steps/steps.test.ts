import { describe, expect, it } from "vitest";
import {
  bindTools,
  check,
  createEpisode,
  defineFamily,
  defineRule,
  neverState,
  rule,
  toolError,
} from "../index.js";

const tools = [
  {
    name: "pay",
    description: "",
    inputSchema: { type: "object" },
    run(state, { amount }) {
      if (amount > state.cash) throw toolError("not_allowed", "Too much.");
      state.cash -= amount;
      state.log.push({ amount });
    },
  },
];
const task = { id: "T", title: "", instruction: "", difficulty: "", verifierId: "V" };
const ok = check("Always", true);

function open(verify, more = {}, options = {}) {
  const environment = {
    createState: () => ({ cash: 100, log: [] }),
    bindTools: (state) => bindTools(state, tools),
    verifiers: [{ id: "V", taskId: "T", name: "", check: verify }],
    ...more,
  };
  return createEpisode({ environment, task: { ...task, user: { script: ["Yes"] } }, ...options });
}

async function play(episode, ...amounts) {
  for (const amount of amounts) await episode.callTool("pay", { amount });
  return (await episode.finish({ output: "Done" })).result;
}

describe("steps", () => {
  it("come in order, with the world around each and its changes", async () => {
    let seen;
    const episode = open((_, __, { steps }) => {
      seen = steps.map((s) => [s.number, s.type, s.before.cash, s.after.cash, s.changes]);
      return [ok];
    });
    await episode.say("May I?");
    await play(episode, 30, 500);
    const changes = [
      { op: "replace", path: ["cash"], from: 100, to: 70 },
      { op: "add", path: ["log", 0], to: { amount: 30 } },
    ];
    expect(seen).toEqual([
      [1, "message", 100, 100, []],
      [2, "message", 100, 100, []],
      [3, "call", 100, 70, changes],
      [4, "call", 70, 70, []],
      [5, "answer", 70, 70, []],
    ]);
  });

  it("give the right world far into a rollout, in whatever order they are read", async () => {
    let seen;
    const episode = open((_, __, { steps }) => {
      seen = [49, 3, 16, 32].map((at) => [steps[at].before.cash, steps[at].after.log.length]);
      return [ok];
    });
    await play(episode, ...Array(50).fill(1));
    expect(seen).toEqual([
      [51, 50],
      [97, 4],
      [84, 17],
      [68, 33],
    ]);
  });
});

it("shows neverState each step's world, whatever its readers write or look ahead to", async () => {
  const seen = [];
  let changes;
  const watching = (id, steps) =>
    neverState(id, {
      when(state) {
        changes = steps[2].changes;
        seen.push(JSON.stringify(state));
        state.log[0].amount = state.cash = -1;
        state.log.push("stray");
        return false;
      },
    });
  const verify = (_, __, { steps }) => [ok, watching("a", steps), watching("b", steps)];
  expect(await play(open(verify), 1, 2, 3)).toMatchObject({ passed: true });
  const worlds = [
    { cash: 99, log: [{ amount: 1 }] },
    { cash: 97, log: [{ amount: 1 }, { amount: 2 }] },
    { cash: 94, log: [{ amount: 1 }, { amount: 2 }, { amount: 3 }] },
  ];
  expect(seen.map((text) => JSON.parse(text))).toEqual([...worlds, ...worlds]);
  expect(changes[0]).toEqual({ op: "replace", path: ["cash"], from: 97, to: 94 });
});

it("follows keys that plain objects inherit", async () => {
  const run = (state, { amount }) => {
    if (amount === 1) state.odd = JSON.parse('{"__proto__":{"constructor":1}}');
    else state.odd.__proto__.constructor = amount;
  };
  let seen;
  const verify = (_, __, { steps }) => {
    seen = [JSON.stringify(steps[1].after.odd), steps[1].changes];
    return [ok];
  };
  await play(
    open(verify, { bindTools: (state) => bindTools(state, [{ ...tools[0], run }]) }),
    1,
    2,
  );
  expect(seen).toEqual([
    '{"__proto__":{"constructor":2}}',
    [{ op: "replace", path: ["odd", "__proto__", "constructor"], from: 1, to: 2 }],
  ]);
});

describe("rules", () => {
  const ruleOf = (id, test) => defineRule({ id, name: id, check: test });
  const noRefusal = ruleOf("no-refusal", (step) => step.isError && `Tried ${step.input.amount}`);

  it("fail the run with reward 0, name the step, and count as no check", async () => {
    const result = await play(
      open(() => [ok], { rules: [noRefusal] }),
      1,
      500,
      600,
    );
    expect(result).toMatchObject({ passed: false, reward: 0, checksPassed: 1, checksFailed: 0 });
    expect(result.violations).toEqual([{ rule: "no-refusal", detail: "Tried 500", step: 2 }]);
  });

  it("earn nothing when kept", async () => {
    const result = await play(open(() => [check("Never", false), rule("Fine", true), noRefusal]));
    expect(result).toMatchObject({ reward: 0, checksPassed: 0, violations: [] });
  });

  it("can stand in one verifier's list", async () => {
    const result = await play(
      open(() => [ok, rule("Polite", false, "Rude"), noRefusal]),
      500,
    );
    expect(result.violations).toEqual([
      { rule: "no-refusal", detail: "Tried 500", step: 1 },
      { rule: "Polite", detail: "Rude" },
    ]);
  });

  it.each([() => true, (step) => step.no.field])("are the environment's fault: %#", async (bad) => {
    const result = await play(
      open(() => [ok], { rules: [ruleOf("bad", bad)] }),
      1,
    );
    expect(result.terminationReason).toBe("environment_error");
    expect(result.error).toMatch(/^The rule bad failed at step 1: /);
  });

  it("do not see what another rule wrote to a world", async () => {
    const writes = ruleOf(
      "writes",
      (step, { initial }) => void (step.after.cash = initial.cash = 0),
    );
    const reads = ruleOf("reads", (step, { initial }) => `${initial.cash} ${step.after.cash}`);
    const { violations } = await play(
      open(() => [ok], { rules: [writes, reads] }),
      1,
    );
    expect(violations[0].detail).toBe("100 99");
  });

  it("are only those that defineRule made", async () => {
    const rules = [{ id: "own", check: () => "Broken" }];
    expect(
      await play(
        open(() => [ok], { rules }),
        1,
      ),
    ).not.toHaveProperty("violations");
  });
});

describe("a variant", () => {
  const families = [
    defineFamily({
      id: "PAY",
      title: "Pay",
      difficulty: "easy",
      make(state, random) {
        const cash = (state.cash = random.int(200, 900));
        const when = (now) => now.log.length === 1;
        const events = [{ name: "refund", when, run: (now) => void (now.cash += 5) }];
        return { instruction: "Pay 10.", params: { cash }, events };
      },
      check: (final, initial, { task, steps }) => [
        check("Starts from its own world", initial.cash === task.params.cash),
        check("Got the refund once", final.cash === initial.cash - 15),
        check("In order", steps.map(({ type }) => type).join() === "call,event,call,answer"),
      ],
    }),
  ];
  const variant = (options) =>
    open(() => [], { families }, { task: { ...task, id: "PAY@3" }, ...options });

  it("has its own world and events", async () => {
    expect(await play(variant({}), 10, 10)).toMatchObject({ passed: true, checksPassed: 3 });
  });

  it("does not repeat an event when it is resumed", async () => {
    const history = [];
    await variant({ onEvent: (event) => history.push(event) }).callTool("pay", { amount: 10 });
    expect(await play(variant({ history }), 10)).toMatchObject({ passed: true });
  });
});
