import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createCounter } from "./testing/counter.js";

afterAll(removeProjects);

const EVEN_PASS = 'if (trial % 2 === 0) await callTool("add", {});';

it("runs every task, stores a run for each rollout and no other, and exits 0 with no gate", async () => {
  const project = createCounter(EVEN_PASS);
  const { json, stderr } = await project.mustSilo("eval --runs 2 --json");
  expect(json).toMatchObject({
    rollouts: 4,
    passed: 2,
    failed: 2,
    meanReward: 0.75,
    idleReward: 0.5,
    passHatK: { 1: 0.5, 2: 0 },
    passAtK: { 1: 0.5, 2: 1 },
    tasks: [{ taskId: "A" }, { taskId: "B" }],
  });
  expect(stderr).toContain("4/4  2 passed, 2 failed, 0 errored");
  expect(project.list("runs")).toHaveLength(4);
  expect((await project.mustSilo("evals show latest --json")).json).toMatchObject(json);
  expect((await project.mustSilo("evals list")).stdout).toMatch(/finished +2\/4 +0.75 +counter/);
});

it("gates on the pass rate, and writes its files either way", async () => {
  const project = createCounter(EVEN_PASS);
  const files = "--junit out/silo.xml --summary out/silo.md";
  const missed = await project.silo(`eval --runs 2 --min-pass-rate 51% ${files}`);
  expect(missed.status).toBe(1);
  expect(missed.stdout).toContain("not met: 2 of 4 is below 51%");
  expect(project.read("out/silo.xml")).toContain('tests="4" failures="2"');
  expect(project.read("out/silo.md")).toContain("| A | Task A | 1 / 2 | 0 | 0.75 | 0.50 |");
  expect((await project.silo("eval --runs 2 --min-pass-rate 0.5")).status).toBe(0);
});

it("makes an eval of run --runs, which exits 1 on a failure", async () => {
  const project = createCounter(EVEN_PASS);
  const { status, json } = await project.silo("run --task B --runs 3 --json");
  expect([status, json.passed, project.list("evals")]).toEqual([1, 2, [json.evalId]]);
});

it("picks tasks by id, tag and difficulty", async () => {
  const env = await Silo.open({ cwd: createCounter().dir }).environments.open("counter");
  const picked = async (selection) =>
    (await env.eval({ ...selection, agent: async () => "" })).tasks.map((task) => task.taskId);
  expect(await picked({ tasks: ["B", "B"] })).toEqual(["B"]);
  expect(await picked({ tags: ["smoke", "money"], difficulty: "easy" })).toEqual(["A"]);
  await expect(picked({ tags: ["smoke", "mony"] })).rejects.toThrow('Did you mean "money"?');
  await expect(picked({ tasks: ["A"], difficulty: ["hard"] })).rejects.toThrow("every filter");
});

it.each([
  ["eval --retry-errored", "invalid_option"],
  ["eval --resume latest", "eval_not_found"],
  ["eval --junit .silo", "write_failed"],
  ["eval --agent throws.mjs", "agent_load_failed"],
])("refuses %s, and stores nothing", async (line, code) => {
  const project = createCounter();
  project.write({ "throws.mjs": 'throw new Error("no key");' });
  const { status, json } = await project.silo(`${line} --json`);
  expect([status, json.error.code]).toEqual([2, code]);
  expect([...project.list("evals"), ...project.list("runs")]).toEqual([]);
});

it("keeps outputs out of its rows, and escapes out of the terminal", async () => {
  const project = createCounter(
    'if (trial) throw new Error("\\u001b[2J" + "y".repeat(1e5)); return "x".repeat(1e6);',
  );
  const { stdout } = await project.mustSilo("eval --runs 2");
  expect(project.read(project.rowsFile()).length).toBeLessThan(2000);
  expect(stdout).toContain("\\u001b[2J");
  expect(stdout).not.toContain("\u001b");
});
