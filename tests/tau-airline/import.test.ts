import { readdirSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { importedProject, RECORDINGS, REPLAY_AGENT, runImporter } from "./testing/clone.js";
import { tinyClone } from "./testing/tiny-airline.js";

const HOME = ".silo/environments/tau-airline";
afterAll(removeProjects);

it("creates a valid environment that keeps the brief from the agent", async () => {
  const project = importedProject(tinyClone());
  expect(project.readJson(`${HOME}/tasks/TASK-007.json`)).toMatchObject({
    instruction: "Hello.",
    user: { brief: "You are Ida. Cancel R1, and ask what is refunded." },
  });
  expect(project.read(`${HOME}/policy.md`)).toBe("Be kind.");
  expect(project.read(`${HOME}/LICENSE.tau-bench`)).toBe("Terms");
  expect((await project.silo("env validate --json")).json.findings).toEqual([]);
  expect((await project.silo("run --task TASK-007 --solution --json")).json.passed).toBe(true);
});

it("replays each trial from any folder of the project, and has no further one", async () => {
  const project = importedProject(tinyClone());
  project.write({ "src/note.txt": "" });
  const args = ["eval", "--agent", REPLAY_AGENT, "--runs", "3", "--json"];
  const { json } = await project.silo(args, { cwd: "src" });
  const rows = project.read(`.silo/evals/${json.evalId}/results.jsonl`).trim().split("\n");
  const results = rows.map((row) => JSON.parse(row)).sort((a, b) => a.trial - b.trial);
  expect(results).toMatchObject([
    { passed: true, toolCalls: 2 },
    { passed: false, terminationReason: "completed" },
    { passed: false, terminationReason: "agent_error" },
  ]);
});

it("leaves an existing environment as it is", () => {
  const project = createProject({ [`${HOME}/policy.md`]: "Mine", "src/note.txt": "" });
  expect(runImporter(project.path("src"), tinyClone())).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("environment_exists"),
  });
  expect(project.read(`${HOME}/policy.md`)).toBe("Mine");
});

it.each([
  ["no path", () => [], "invalid_usage"],
  ["a wrong path", () => ["nowhere"], "clone_not_found"],
  ["a torn file", () => [tinyClone({ [RECORDINGS]: "[{" })], "invalid_clone"],
  ["other recordings", () => [tinyClone({ [RECORDINGS]: [{ task_id: 1 }] })], "invalid_clone"],
])("refuses %s, and writes nothing", (_, args, code) => {
  const { dir } = createProject();
  const { status, stderr } = runImporter(dir, ...args());
  expect([status, stderr.split("  ")[1], readdirSync(dir)]).toEqual([2, code, []]);
});

it("leaves no draft behind when it cannot write", () => {
  const { dir } = createProject({ ".silo": "a file" });
  expect(runImporter(dir, tinyClone()).stderr).toContain("import_failed");
  expect(readdirSync(dir)).toEqual([".silo"]);
});

it("audits a solution that ends in a transfer as it does any other", async () => {
  const project = importedProject(tinyClone());
  const file = `${HOME}/solutions/TASK-007.ts`;
  const transfer = 'await agent.callTool("transfer_to_human_agents", { summary: "Help" });\n}\n';
  project.write({
    [file]: project.read(file).replace(/}\n$/, transfer),
    [`${HOME}/tasks/TASK-008.json`]: { id: "TASK-008", instruction: "Hi.", verifierId: "VER-008" },
    [`${HOME}/data/expected.json`]: {
      ...project.readJson(`${HOME}/data/expected.json`),
      "TASK-008": { actions: [], outputs: [] },
    },
  });
  expect((await project.silo("env audit")).stdout.split("\n").slice(-7, -3)).toEqual([
    "Finding                                     Tasks  Which",
    "passes_answer_spam, after the right writes      1  TASK-007",
    "solution_missing                                1  TASK-008",
    "passes_doing_nothing                            1  TASK-008",
  ]);
});
