import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterAll, beforeEach, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { succeed } from "../testing/run.js";
import { TOKEN } from "./testing/desk.js";

afterAll(removeProjects);

const hasPython = spawnSync("python3", ["--version"]).status === 0;
beforeEach(({ skip }) => {
  if (!hasPython && !process.env.CI) skip("python3 is not installed");
});

function withExamples() {
  const project = createProject();
  const copy = (name, to) =>
    fs.cpSync(new URL(`../../examples/${name}`, import.meta.url), project.path(to), {
      recursive: true,
    });
  copy("customer", ".silo/environments/customer");
  copy("python", ".");
  return project;
}

it("passes a task with the Python agent, without site packages", async () => {
  const args = ["run", "--task", "TASK-001", "--json", "--agent-cmd", "python3 -S agent.py"];
  expect((await withExamples().silo(args)).json).toMatchObject({ passed: true, toolCalls: 1 });
});

it("collects rewards with the Python trainer", async () => {
  const project = withExamples();
  const env = { ...process.env, SILO_SERVE_TOKEN: TOKEN };
  const [url] = await project.spawn("serve --port 0", { env }).waitFor(/http:\/\/[\d.]+:\d+/);
  const { stdout } = await succeed("python3", ["-S", "trainer.py", url], { cwd: project.dir, env });
  expect(JSON.parse(stdout)).toEqual([1, 1, 1, 1]);
});
