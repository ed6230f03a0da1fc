import { cpSync } from "node:fs";
import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { ENV, shopProject } from "./testing/shop.js";

afterAll(removeProjects);

it("runs a variant, and rebuilds its world after the family has gone", async () => {
  const project = shopProject();
  const { json } = await project.mustSilo("run --task RESTOCK@17 --solution --json");
  expect(json).toMatchObject({ taskId: "RESTOCK@17", passed: true });
  const record = project.readJson(`.silo/runs/${json.runId}/run.json`);
  expect(record).toMatchObject({
    formatVersion: 2,
    family: "RESTOCK",
    config: { maxToolCalls: 7 },
  });
  expect(project.readJson(`.silo/snapshots/${record.seedHash}.json`).stock.nails).toBe(10);
  const [{ value: nails }] = project.readJson(`.silo/runs/${json.runId}/seed-patch.json`);

  project.write({ [`${ENV}/index.ts`]: "" });
  const { runs } = Silo.open({ cwd: project.dir });
  expect(await runs.worldAt("latest", 0)).toEqual({ stock: { nails, glue: 4 }, orders: [] });
  const { secretCount } = record.task.params;
  expect(await runs.worldAt("latest")).toMatchObject({ stock: { nails: nails + secretCount } });
});

it("plays the module that a variant names as its user", async () => {
  const project = shopProject();
  const { json } = await project.mustSilo("run --task ASK@0 --solution --max-tool-calls 3 --json");
  expect(json.passed).toBe(true);
  // Its world is the shared seed, so an older release reads it rightly.
  expect(project.readJson(`.silo/runs/${json.runId}/run.json`)).toMatchObject({
    formatVersion: 1,
    user: { label: "./users/five.ts" },
    config: { maxToolCalls: 3 },
  });
});

it("starts a fixed task from its worldPatch", async () => {
  const { json } = await shopProject().mustSilo("run --task FIXED --solution --json");
  expect(json.checks).toMatchObject([{ passed: true, detail: "4" }]);
});

it.each([
  ["RESTOK@1", 'Did you mean "RESTOCK"?'],
  ["RESTOCK", "such as RESTOCK@0"],
  ["BAD", 'operation 1 of "worldPatch" (remove /stock/tape) does not fit'],
])("says what is wrong with %s", async (id, message) => {
  const worldPatch = [{ op: "remove", path: "/stock/tape" }];
  const project = shopProject({
    [`${ENV}/tasks/BAD.json`]: { id: "BAD", instruction: "Wait.", verifierId: "V", worldPatch },
    "silo.agent.ts": "export default () => {};",
  });
  expect((await project.silo(`run --task ${id}`)).stderr).toContain(message);
});

// The fixture was written by the first release of the format. Never record it again.
it("opens a stored eval and run of format 2", async () => {
  const project = createProject();
  cpSync(new URL("fixtures/format-2", import.meta.url), project.path(".silo"), { recursive: true });
  const silo = Silo.open({ cwd: project.dir });
  expect(await silo.runs.get("latest")).toMatchObject({
    problems: [],
    record: { formatVersion: 2, taskId: "SALE@3" },
  });
  expect(await silo.runs.worldAt("latest", 0)).toEqual({
    stock: { nails: 763, glue: 4, rope: 3 },
    orders: [],
  });
  expect(await silo.runs.worldAt("latest")).toMatchObject({ stock: { glue: 3 } });
  const { json } = await project.mustSilo("evals show latest --json");
  expect(json).toMatchObject({ passed: 1, tasks: [{ taskId: "SALE@3", family: "SALE" }] });
});
