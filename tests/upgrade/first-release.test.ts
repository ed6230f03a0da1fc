import { readFileSync, rmSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { applyPatch, Silo } from "@burn0/silo";
import { readAudit } from "@burn0/silo-audit";
import { afterAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

const packed = readFileSync(new URL("fixtures/first-release.json.br", import.meta.url));
const { files, runs, evals, audit, printed } = JSON.parse(brotliDecompressSync(packed).toString());

afterAll(removeProjects);

describe("a project that the first release made, with its own copies of the templates", () => {
  const project = createProject(files);
  const silo = Silo.open({ cwd: project.dir });

  it.each(Object.keys(printed))("still gives all that it gave for: %s", async (line) => {
    const { stdout } = await project.silo(`${line} --json`);
    expect(JSON.parse(stdout.replaceAll(project.dir, "<project>"))).toMatchObject(printed[line]);
  });

  it.each<string>(runs)("rebuilds, replays and regrades %s as it was", async (id) => {
    const { seedHash } = project.readJson(`.silo/runs/${id}/run.json`);
    const world = project.readJson(`.silo/snapshots/${seedHash}.json`);
    applyPatch(world, project.readJson(`.silo/runs/${id}/state-patch.json`));
    expect(await silo.runs.worldAt(id)).toEqual(world);
    expect(await silo.runs.replay(id)).toMatchObject({
      same: true,
      verdictCompared: true,
      environmentChanged: false,
      seedChanged: false,
    });
    expect(await silo.regrade(id)).toMatchObject({ regraded: 1, moved: [], problems: [] });
  });

  it.each<string>([runs[0], runs[3]])("writes the same bytes for the task of %s", async (id) => {
    const { environment, taskId } = project.readJson(`.silo/runs/${id}/run.json`);
    const env = await silo.environments.open(environment);
    const { runId } = await env.run({ task: taskId, solution: true });
    for (const file of ["result.json", "state-diff.json", "state-patch.json"]) {
      expect(project.read(`.silo/runs/${runId}/${file}`)).toBe(files[`.silo/runs/${id}/${file}`]);
    }
  });

  it.each(["crm", "erp"])("validates its %s, which still meets its baseline", async (name) => {
    await project.mustSilo(`env validate --env ${name}`);
    await project.mustSilo(`baseline check --env ${name} --solution`);
  });

  it("opens its audit", () => {
    expect(readAudit(project.dir, "crm")).toMatchObject(audit);
  });

  it("exports its evals, and resumes one that was cut short", async () => {
    const { stdout } = await project.mustSilo(`export ${evals[0]} --format sft`);
    expect(stdout.trim().split("\n")).toHaveLength(4);

    const log = `.silo/evals/${evals[0]}/results.jsonl`;
    const rows = project.read(log).trim().split("\n");
    rmSync(project.path(".silo/runs", JSON.parse(rows.pop()).runId), { recursive: true });
    project.write({ [log]: `${rows.join("\n")}\n` });
    const { json } = await project.mustSilo(`eval --env crm --resume ${evals[0]} --json`);
    expect(json).toMatchObject({ passed: 4, remaining: 0 });
  });
});
