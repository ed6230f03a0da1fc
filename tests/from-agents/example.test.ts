import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

afterAll(removeProjects);

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

it("gates the example's unchanged agent from vitest, and fails it once it pays too much", async () => {
  const project = createProject({ "package.json": { type: "module" } });
  cpSync(inRepository("examples/your-agent"), project.dir, { recursive: true });
  project.linkSilo();
  symlinkSync(inRepository("node_modules/vitest"), project.path("node_modules/vitest"), "junction");
  await project.mustSilo("init shop --openapi openapi.yaml");
  cpSync(project.path("refund"), project.path(".silo/environments/shop"), { recursive: true });
  await project.mustSilo("verifier add REFUND --task REFUND --from-solution");
  // Silo is linked here, and vitest would compile it as if it were the project's own source.
  project.write({
    "vitest.config.js": "export default { test: { server: { deps: { external: [/dist/] } } } };",
  });
  const gate = () =>
    spawnSync(process.execPath, ["node_modules/vitest/vitest.mjs", "run"], {
      cwd: project.dir,
      encoding: "utf8",
    });
  expect(gate()).toMatchObject({ status: 0, stdout: expect.stringContaining("1 passed") });

  // A solution may be the agent itself, over HTTP.
  project.write({
    ".silo/environments/shop/solutions/REFUND.agent.js":
      'export { default } from "../../../../silo.agent.js";',
  });
  expect((await project.silo("env audit --task REFUND --json")).json.findings).toEqual([]);

  const agent = project.read("support-agent/agent.js");
  project.write({
    "support-agent/agent.js": agent.replace("amount: total", "amount: total * 100"),
  });
  expect(gate()).toMatchObject({ status: 1, stderr: expect.stringContaining('"met": false') });
});
