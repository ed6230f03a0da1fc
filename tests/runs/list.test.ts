import { cpSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { RUN, RUN_ID, storedProject } from "./testing/stored-project.js";

afterAll(removeProjects);

const project = storedProject();
const older = Array.from({ length: 24 }, (_, at) => `run_202001010000${33 - at}_a`);
for (const [at, id] of older.entries()) {
  cpSync(project.path(RUN), project.path(".silo/runs", id), { recursive: true });
  if (at % 8 === 0) project.edit(`.silo/runs/${id}/run.json`, '"taskId": "PAY"', '"taskId": "OWE"');
}
const idsOf = (stdout) => stdout.match(/^run_\w+/gm);

it("lists the 20 newest, and says how many more there are", async () => {
  const { stdout, stderr } = await project.mustSilo("runs list");
  expect(idsOf(stdout)).toEqual([RUN_ID, ...older.slice(0, 19)]);
  expect(stdout).toContain(`${RUN_ID}  PASS  0.67  bank  PAY  silo.agent.ts\n`);
  expect(stderr).toMatch(/^5 more\./);
});

it("lists every run with --all or --json, unless there is a limit", async () => {
  expect(idsOf((await project.mustSilo("runs list --all")).stdout)).toHaveLength(25);
  expect((await project.mustSilo("runs list --json")).json).toHaveLength(25);
  expect((await project.mustSilo("runs list --json --limit 2")).json).toMatchObject([
    { runId: RUN_ID, status: "finished", passed: true },
    { runId: older[0], taskId: "OWE" },
  ]);
  expect((await project.mustSilo("runs list --limit 25")).stderr).toBe("");
  expect((await project.silo("runs list --all --limit 2")).status).toBe(2);
  await expect(project.runs.list({ limit: 0 })).rejects.toMatchObject({ code: "invalid_option" });
});

it("filters before it limits", async () => {
  const { stdout, stderr } = await project.mustSilo("runs list --env bank --task OWE --limit 2");
  expect(idsOf(stdout)).toEqual([older[0], older[8]]);
  expect(stderr).toContain("Older runs may match too");
  expect(await project.runs.list({ environment: "shop" })).toEqual([]);
});

it("refuses an id that names no run, or several", async () => {
  await expect(project.runs.get("run_2020")).rejects.toMatchObject({ code: "ambiguous_id" });
  await expect(project.runs.get("../runs")).rejects.toMatchObject({ code: "run_not_found" });
});

it("says so when there are no runs", async () => {
  const { stdout, stderr } = await createProject().mustSilo("runs list");
  expect([stdout, stderr]).toEqual(["", expect.stringContaining("No runs yet")]);
});
