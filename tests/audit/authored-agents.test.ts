import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createShop } from "./testing/shop.js";
import { IS_GOLD, ONLY_CUS_2, PROMOTE } from "./testing/tasks.js";

const SOUND = { ...PROMOTE, verifier: `return [${IS_GOLD}, ${ONLY_CUS_2}];` };
const tier = (name) => ({ tool: "set_tier", input: { customerId: "CUS-2", tier: name } });

afterAll(removeProjects);

describe("solutions and counterexamples", { timeout: 90_000 }, () => {
  let project;
  beforeAll(() => {
    project = createShop(
      {
        T: SOUND,
        "T.2": { ...SOUND, solution: undefined, task: { user: { script: ["Yes."] } } },
      },
      {
        "solutions/T.2.json": { calls: [{ say: "May I?" }, tier("gold")], output: "Done." },
        "solutions/T.direct.ts": `import { input } from "./T.shared.js";
          export default async ({ callTool }) => void (await callTool("set_tier", input));`,
        "solutions/T.shared.ts": `export const input = { customerId: "CUS-2", tier: "gold" };`,
        "solutions/T.silver.json": { calls: [tier("silver")] },
        "solutions/T.test.ts": `throw new Error("A test is no solution.");`,
        "counterexamples/T.2.gold.json": { calls: [tier("gold")] },
        "counterexamples/T.exits.ts": `export default () => { Promise.reject(new Error("Stray.")); };`,
        "counterexamples/T.silver.json": { calls: [tier("silver")] },
        "counterexamples/T.stale.json": { calls: [{ tool: "set_level" }] },
        "counterexamples/T.throws.ts": `export default () => { throw new Error("Lost."); };`,
        "counterexamples/T.typo.json": { calls: [{ tool: "set_tier", inputs: {} }] },
        "counterexamples/U.orphan.json": { calls: [] },
      },
    );
  });

  it("are found when they get the wrong verdict, or never get as far as one", async () => {
    const { json, status } = await project.silo("env audit --json");
    const errors = json.findings.filter(({ level }) => level === "error");
    expect(
      errors.map((one) => `${one.taskId} ${one.code} ${one.message.split(" ")[0]}`).sort(),
    ).toEqual([
      "T counterexample_broken counterexamples/T.exits.ts",
      "T counterexample_broken counterexamples/T.stale.json",
      "T counterexample_broken counterexamples/T.throws.ts",
      "T counterexample_broken counterexamples/T.typo.json",
      "T solution_fails solutions/T.silver.json",
      "T.2 counterexample_passes counterexamples/T.2.gold.json",
    ]);
    expect(status).toBe(1);
  });

  it("run as JSON wherever an agent file does", async () => {
    const { json } = await project.mustSilo("run --task T.2 --solution --json");
    expect(JSON.stringify(json)).toContain('"agentOutput":"Done."');
    const file = ".silo/environments/shop/counterexamples/T.2.gold.json";
    expect((await project.silo(`run --task T --agent ${file}`)).status).toBe(0);
  });

  it("are known to env validate", async () => {
    const { json } = await project.silo("env validate --json");
    const about = json.findings.filter(({ message }) =>
      /^(solutions|counterex)\S+(json)/.test(message),
    );
    expect(about.map(({ code }) => code)).toEqual([
      "agent_load_failed",
      "counterexample_task_missing",
    ]);
    expect(about[0].message).toContain('Did you mean "input"?');
    expect(json.findings.map(({ code }) => code)).not.toContain("solution_task_missing");
  });
});
