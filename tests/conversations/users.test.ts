import { Silo } from "@burn0/silo";
import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { contextOf, createPayables, HOME, taskWith } from "./testing/payables.js";

afterAll(removeProjects);

const RUN = "run --task T --json";
const ASK_THEN_PAY = `if (/^Yes/.test(await say("Pay it?"))) await callTool("pay_invoice"); return { output: await say("Done.") };`;
const USER_FILE = `${HOME}/users/ana.ts`;
const withModule = (source, agent = ASK_THEN_PAY) =>
  createPayables(agent, { module: "./users/ana.ts" }, { [USER_FILE]: source });
const CONFIRMS = `export default () => ({ text: "Yes, and goodbye.", leave: true });`;

describe.concurrent("a task's user", () => {
  it("follows a script that the agent cannot see, and reaches the verifier", async () => {
    const project = createPayables(`console.log(JSON.stringify(input)); ${ASK_THEN_PAY}`, {
      script: ["Yes, please."],
    });
    const { status, json, stderr } = await project.silo(RUN);
    expect(status).toBe(0);
    expect(stderr).toContain("Pay INV-1.");
    expect(stderr).not.toContain("please");
    expect(contextOf(json).messages).toEqual([
      { role: "agent", text: "Pay it?" },
      { role: "user", text: "Yes, please." },
      { role: "agent", text: "Done." },
    ]);
    expect((await project.silo("runs show latest")).stdout).toContain("The user left");
    expect((await project.silo("replay latest --json")).json.same).toBe(true);
  });

  it("may confirm and leave in one message, which the agent still acts on", async () => {
    const { json } = await withModule(CONFIRMS).silo(RUN);
    expect(json).toMatchObject({ passed: true, agentOutput: null });
  });

  it("has fresh state in each rollout, with a function as the agent too", async () => {
    const project = withModule(`
      export default (messages, { taskId, trial, state }) => {
        state.turn = (state.turn ?? 0) + 1;
        return [taskId, trial, state.turn, messages.length].join(" ");
      };`);
    const heard = [];
    const agent = async ({ say }) => void heard.push(`${await say("a")}, ${await say("b")}`);
    const silo = Silo.open({ cwd: project.dir });
    await (await silo.environments.open("payables")).eval({ agent, runs: 2 });
    expect(heard.toSorted((a, b) => a.localeCompare(b))).toEqual([
      "T 0 1 1, T 0 2 3",
      "T 1 1 1, T 1 2 3",
    ]);
  });

  it("warns once in an eval when nobody plays a brief", async () => {
    const project = createPayables(ASK_THEN_PAY, { brief: "You are Ana." });
    const { stderr } = await project.silo("eval --runs 3");
    expect(stderr.match(/Nobody plays/g)).toHaveLength(1);
  });

  it.each([
    ["throws", `export default () => { throw new Error("lost my notes"); };`, "lost my notes"],
    ["throws while loading", `throw new Error("no notes");`, "no notes"],
    ["exports no function", `export const user = 1;`, "default export"],
    ["hangs", `export default () => new Promise(() => {});`, "simulated user"],
    ["spins", `export default () => { for (;;); };`, "simulated user"],
    ["spins while loading", `for (;;);`, "simulated user"],
    ["exits", `export default () => process.exit(1);`, "process.exit"],
    ["crashes", `export default () => process.kill(process.pid, "SIGKILL");`, "simulated user"],
  ])("is the environment's error when it %s", async (_, source, error) => {
    const { json } = await withModule(source).silo(`${RUN} --timeout-ms 2000`);
    expect(json.terminationReason).toBe("environment_error");
    expect(json.error).toContain(error);
  });

  it("is not blamed for an agent that spins after it has left", async () => {
    const project = withModule(`export default () => null;`, `await say("Hi"); for (;;);`);
    expect((await project.silo(`${RUN} --timeout-ms 2000`)).json.terminationReason).toBe("timeout");
  });

  it("stops an eval from resuming once its module has changed", async () => {
    const project = withModule(CONFIRMS);
    await project.mustSilo("eval");
    await project.mustSilo("eval --resume latest");
    project.write({ [USER_FILE]: `export default () => "No.";` });
    const { error } = (await project.silo("eval --resume latest --json")).json;
    expect(error.code).toBe("eval_changed");
    expect(error.message).toContain("./users/ana.ts");
  });

  it("is reported when its module is missing", async () => {
    const project = createPayables("", { module: "./users/gone.ts" });
    expect((await project.silo(RUN)).json.error.code).toBe("user_module_missing");
    expect((await project.silo("env validate --json")).stdout).toContain("user_module_missing");
  });

  it("is refused when malformed", async () => {
    const project = createPayables("");
    const env = await Silo.open({ cwd: project.dir }).environments.open("payables");
    for (const user of [
      null,
      "Ana",
      {},
      { scrip: ["Yes"] },
      { script: "Yes" },
      { script: [1] },
      { script: [], brief: "Ana" },
      { brief: " " },
      { module: "/users/ana.ts" },
      { module: "C:\\ana.ts" },
      { brief: "Ana", maxTurns: 0 },
    ]) {
      project.write({ [`${HOME}/tasks/T.json`]: taskWith(user) });
      await expect(env.run({ task: "T" })).rejects.toMatchObject({ code: "task_invalid" });
    }
  });
});
