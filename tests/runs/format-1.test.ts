import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { RUN, RUN_ID, storedProject } from "./testing/stored-project.js";

afterAll(removeProjects);

// The fixture was written by the first release of the format. Never record it again.
const project = storedProject();
const { runs } = project;

it("opens whole", async () => {
  const run = await runs.get("latest");
  expect(run).toMatchObject({
    runId: RUN_ID,
    status: "finished",
    problems: [],
    record: { formatVersion: 1, environment: "bank", taskId: "PAY" },
    result: { passed: true, reward: 0.67, toolCalls: 4, toolErrors: 1, agentOutput: "Paid 30." },
    diff: { collections: { accounts: { changed: ["ada", "bo"] }, ledger: { added: ["0", "1"] } } },
  });
  expect(run.events).toHaveLength(14);
  expect(run.patch).toContainEqual({ op: "replace", path: "/accounts/bo/balance", value: 35 });
});

it("shows every check, and each call with the fields that it changed", async () => {
  const { stdout } = await project.mustSilo("runs show 20261225");
  expect(stdout).toContain("  ✗ One payment\n    made 2\n");
  expect(stdout).toContain("  ✓ Bo has 35\n    has 35\n");
  expect(stdout.slice(stdout.indexOf("  Timeline"))).toBe(`  Timeline
       Instruction
       │ Move 30 from ada to bo.
       Model scripted, 12 tokens in, 3 out
       │ Check first.
    1  balance {"id":"ada"}
       = {"balance":100}
    2  balance {"id":"cy"}
       ✗ {"code":"not_found","message":"No such account."}
       Agent
       │ Paying now.
    3  pay {"from":"ada","to":"bo","amount":10}
       = "paid"
       ~ accounts.ada.balance: 100 → 90
       - accounts.ada.hold: "review"
       ~ accounts.bo.balance: 5 → 15
       + ledger.0: 10
    4  pay {"from":"ada","to":"bo","amount":20}
       = "paid"
       ~ accounts.ada.balance: 90 → 70
       ~ accounts.bo.balance: 15 → 35
       + ledger.1: 20
       Answer
       │ Paid 30.

  Files: ./${RUN}
`);
});

it("rebuilds the world at any step, and refuses a step that it lacks", async () => {
  const world = (ada, bo, ledger) => ({ accounts: { ada, bo: { balance: bo } }, ledger });
  expect(await runs.worldAt(RUN_ID, 0)).toEqual(world({ balance: 100, hold: "review" }, 5, []));
  expect(await runs.worldAt(RUN_ID, 3)).toEqual(world({ balance: 90 }, 15, [10]));
  expect(await runs.worldAt(RUN_ID)).toEqual(world({ balance: 70 }, 35, [10, 20]));
  for (const step of [-1, 1.5, 5]) {
    await expect(runs.worldAt(RUN_ID, step)).rejects.toThrow("has steps 0 to 4");
  }
});

it("replays, with the messages that its verifier reads", async () => {
  const report = await runs.replay(RUN_ID);
  expect(report).toMatchObject({ same: true, steps: 4, verdictCompared: true, seedChanged: false });
});

it("says to upgrade for a newer format", async () => {
  const newer = storedProject();
  newer.edit(`${RUN}/run.json`, '"formatVersion": 1', '"formatVersion": 3');
  const message = "it has format 3, and this Silo reads up to 2; upgrade Silo";
  expect((await newer.mustSilo("runs list")).stdout).toContain(message);
  expect(await newer.runs.get(RUN_ID)).toMatchObject({ events: [], problems: [message] });
  for (const command of ["runs show latest", "replay latest"]) {
    const refusal = { status: 2, stderr: expect.stringContaining(message) };
    expect(await newer.silo(command)).toMatchObject(refusal);
  }
});
