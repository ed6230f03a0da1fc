import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createCounter, SIX_IN_TURN, WAITS_AT_THREE } from "./testing/counter.js";

afterAll(removeProjects);

it("removes old evals whole, with the snapshots that only they used", async () => {
  const project = createCounter();
  const old = (await project.mustSilo("eval --json")).json.evalId;
  const oldRuns = project.list("runs");
  project.write({ ".silo/environments/counter/policy.md": "Be kind." });
  await project.mustSilo("eval");
  const single = (await project.mustSilo("run --task A --json")).json.runId;

  expect((await project.silo("runs prune")).status).toBe(2);
  expect((await project.mustSilo("runs prune --older-than 1h --json")).json.bytes).toBe(0);
  const plan = (await project.mustSilo("runs prune --keep 1 --dry-run --json")).json;
  expect(plan).toMatchObject({ evals: [old], runs: oldRuns.toReversed() });
  expect(plan.snapshots).toHaveLength(1);
  expect(project.list("runs")).toHaveLength(5);

  const done = await project.mustSilo("runs prune --keep 1 --json");
  expect(done.json).toEqual({ ...plan, dryRun: false });
  expect(["evals", "runs", "snapshots"].map((name) => project.list(name).length)).toEqual([
    1, 3, 2,
  ]);
  await project.mustSilo(`replay ${single}`);
});

it("keeps an audit's counterexamples, and their snapshots", async () => {
  const project = createCounter();
  const { runId } = (await project.mustSilo("run --task A --json")).json;
  await project.mustSilo("run --task B");
  project.write({ ".silo/audits/counter.json": { findings: [{ runId }] } });
  await project.mustSilo("runs prune --keep 0");
  expect(project.list("runs")).toEqual([runId]);
  expect(project.list("snapshots")).toHaveLength(2);
});

it("leaves a running eval and a running run alone", async () => {
  const project = createCounter(WAITS_AT_THREE);
  project.write({
    "stays.mjs": 'export default () => new Promise(() => console.error("waiting"));',
  });
  const running = [project.spawn(SIX_IN_TURN), project.spawn("run --task B --agent stays.mjs")];
  await Promise.all(running.map(({ waitFor }) => waitFor(/waiting/)));
  const { json } = await project.mustSilo("runs prune --keep 0 --json");
  expect(json).toMatchObject({ evals: [], runs: [], snapshots: [] });
  expect(project.list("runs")).toHaveLength(5);
});
