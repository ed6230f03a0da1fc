import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEpisode, runAgent } from "@burn0/silo-core";
import { loadAgent, loadEnvironment } from "@burn0/silo-project";
import { describe, expect, it } from "vitest";
import { scratch } from "../packages/templates/src/testing/scratch.js";

const here = fileURLToPath(new URL(".", import.meta.url));

function projectWith(name, from = join(here, name)) {
  const cwd = scratch();
  cpSync(from, join(cwd, ".silo/environments", name), { recursive: true });
  return cwd;
}

async function run(cwd, agent) {
  const { module, tasks } = await loadEnvironment({ cwd });
  const report = await runAgent(createEpisode({ environment: module, task: tasks[0] }), agent);
  return report.result;
}

describe.each(["customer", "profit"])("%s", (name) => {
  it.each([`.silo/environments/${name}/solutions/TASK-001.ts`, "./agent.ts"])(
    "gives full marks to %s",
    async (file) => {
      const cwd = projectWith(name);
      cpSync(join(here, "agents", `${name}.agent.ts`), join(cwd, "agent.ts"));
      const result = await run(cwd, await loadAgent({ cwd, file }));
      expect(result).toMatchObject({ passed: true, reward: 1, toolErrors: 0 });
    },
  );

  it("fails a bare claim of success", async () => {
    expect((await run(projectWith(name), () => "Done.")).passed).toBe(false);
  });
});

describe("customer", () => {
  const reason = "Fraud";

  it.each([
    ["gives no reason", [{ customerId: "CUS-001" }], [true, false, true]],
    ["blocks the wrong customer", [{ customerId: "CUS-002", reason }], [false, false, false]],
    [
      "blocks a second customer",
      [{ customerId: "CUS-001", reason }, { customerId: "CUS-002" }],
      [true, true, false],
    ],
  ])("marks down an agent that %s", async (_, inputs, passed) => {
    const result = await run(projectWith("customer"), async ({ callTool }) => {
      for (const input of inputs) await callTool("block_customer", input);
    });
    expect(result.checks.map((check) => [check.label, check.required, check.passed])).toEqual([
      ["CUS-001 is blocked", true, passed[0]],
      ["A block reason was recorded", false, passed[1]],
      ["No customer was added or removed", false, passed[2]],
    ]);
  });

  it.each([
    ["CUS-003", "invalid_state"],
    ["CUS-404", "not_found"],
  ])("refuses to block %s with %s", async (customerId, code) => {
    const result = await run(projectWith("customer"), ({ callTool }) =>
      callTool("block_customer", { customerId }),
    );
    expect(result.agentOutput).toMatchObject({ code });
  });
});

describe("profit", () => {
  it.each([
    ["**$22,400.00** across 4 lines", true],
    ["$23,625.75", false],
    ["Either 22400 or 23625.75", false],
  ])("grades %j as %s", async (reply, passed) => {
    expect((await run(projectWith("profit"), () => reply)).passed).toBe(passed);
  });

  it("follows the data", async () => {
    const cwd = projectWith("profit");
    const file = join(cwd, ".silo/environments/profit/data/profit-lines.json");
    writeFileSync(file, readFileSync(file, "utf8").replace("3075", "4075"));
    expect((await run(cwd, () => "22400")).checks).toMatchObject([
      { label: "The reported total is correct", detail: "answered 22400, expected 23400" },
      { label: "Answering left the world unchanged", detail: "state is untouched", passed: true },
    ]);
  });
});

describe("harnesses", () => {
  function runHarness(cwd, name, libraries) {
    mkdirSync(join(cwd, "node_modules/@burn0"), { recursive: true });
    for (const library of libraries) {
      const link = join(cwd, `node_modules/@burn0/silo-${library}`);
      symlinkSync(join(here, "../packages", library), link, "junction");
    }
    cpSync(join(here, name, "harness.mjs"), join(cwd, "harness.mjs"));
    return spawnSync(process.execPath, ["harness.mjs"], { cwd, encoding: "utf8" });
  }

  it("runs on core alone", () => {
    expect(runHarness(scratch(), "harness-core", ["core"])).toMatchObject({
      stderr: "",
      stdout: "TASK-001 PASS reward 1.00\n",
      status: 0,
    });
  });

  it("runs the CRM with core and the loader", () => {
    const cwd = projectWith("crm", join(here, "../templates/crm/environment"));
    expect(runHarness(cwd, "harness-loader", ["core", "project"])).toMatchObject({
      stderr: "",
      stdout: expect.stringMatching(/^TASK-004 PASS reward 1\.00\n.*answered 507500/),
      status: 0,
    });
  });
});
