import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createLedger } from "./testing/ledger.js";

afterAll(removeProjects);

const failuresOf = (ledger) =>
  ledger.withPool(
    (run) => Promise.all([0, 1, 2].map((trial) => run(trial).catch(({ code }) => code))),
    { timeoutMs: 1000 },
  );

describe.concurrent("code that cannot be loaded", () => {
  it.each([
    ["hangs", "await new Promise(() => {});"],
    ["spins", "for (;;);"],
    ["throws", `throw new Error("no key");`],
    ["exits", "process.exit(1);"],
  ])("fails every waiting rollout at one try when the agent %s", async (_, top) => {
    const ledger = createLedger("", `mark("loaded"); ${top}`);
    expect(await failuresOf(ledger)).toEqual(Array(3).fill("agent_load_failed"));
    expect(ledger.marks()).toEqual(["loaded"]);
    expect(ledger.runIds()).toEqual([]);
  });

  it("blames the environment when that is what spins", async () => {
    const failures = await failuresOf(createLedger("", "", "for (;;);"));
    expect(failures).toEqual(Array(3).fill("environment_load_failed"));
  });

  it("leaves no run folder when the episode cannot be created", async () => {
    const secondBindThrows = `let binds = 0;
      tools.map = function (each) { if (binds++) throw new Error("once"); return [...this].map(each); };`;
    const ledger = createLedger("", "", secondBindThrows);
    expect(await failuresOf(ledger)).toEqual(Array(3).fill("environment_load_failed"));
    expect(ledger.runIds()).toEqual([]);
  });
});

it("gives each plan its own options, though they share a module and a hash", async () => {
  const ledger = createLedger("");
  ledger.write({ "factory.mjs": "export default ({ word }) => () => word;" });
  const spec = { module: ledger.path("factory.mjs"), label: "factory", hash: "same" };
  const runs = await ledger.withPool((run) =>
    Promise.all(["a", "b"].map((word) => run(0, { agent: { ...spec, options: { word } } }))),
  );
  expect(runs.map(({ result }) => result.agentOutput)).toEqual(["a", "b"]);
});
