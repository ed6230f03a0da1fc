import { execSync } from "node:child_process";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects, SILO_BIN } from "../testing/project.js";

afterAll(removeProjects);

it.each([
  ["init demo", "Blank", "verifier add"],
  ["init demo --template crm", "CRM", "--solution"],
])("%s prints next steps that work as printed", async (line, title, step) => {
  const project = createProject();
  const [created, ...rest] = (await project.mustSilo(line)).stdout.split("\n");
  expect(created).toBe(`Created environment "demo" from ${title} at ./.silo/environments/demo`);

  const steps = rest.filter((text) => text.startsWith("  npx @burn0/silo "));
  expect(steps.join("\n")).toContain(step);
  for (const command of steps) {
    const local = command.replace("npx @burn0/silo", `"${process.execPath}" "${SILO_BIN}"`);
    execSync(local, { cwd: project.dir, stdio: "pipe" });
  }
});

it("asks nothing and writes nothing without a terminal", async () => {
  const project = createProject();
  const { status, stderr } = await project.silo("init");
  expect([status, project.exists(".silo")]).toEqual([2, false]);
  expect(stderr).toContain("needs <name>");
});

it("adds to the project above it, after which --env is needed", async () => {
  const project = createProject({ "src/keep": "" });
  await project.mustSilo("init 007");
  const { stdout } = await project.mustSilo("init two", { cwd: "src" });
  expect(stdout).toContain(" at ../.silo/environments/two\n");
  expect((await project.silo("env list --json")).json).toMatchObject([
    { name: "007" },
    { name: "two" },
  ]);

  const { status, stderr } = await project.silo("task list");
  expect(status).toBe(2);
  expect(stderr).toContain("--env");
  expect((await project.silo("init TWO --json")).json.error.code).toBe(
    "environment_already_exists",
  );
});

it("lists an environment that cannot be opened, with the reason", async () => {
  const project = createProject({ ".silo/environments/torn/silo.environment.json": "{" });
  expect((await project.silo("env list")).stdout).toMatch(/^torn .*silo\.environment\.json:1/);
});

it("warns that npx would fetch another package, unless Silo is installed", async () => {
  const project = createProject();
  expect((await project.mustSilo("init one")).stderr).toContain("another package of that name");
  project.linkSilo();
  expect((await project.mustSilo("init two")).stderr).toBe("");
});
