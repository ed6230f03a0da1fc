import fs from "node:fs";
import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

afterAll(removeProjects);

const ID = "eval_20261225041500_0a0format";

// The fixture stands for evals that people have on disk, so it is never written again.
function stored() {
  const project = createProject();
  const fixture = new URL("fixtures/format-1", import.meta.url);
  fs.cpSync(fixture, project.path(".silo/evals", ID), { recursive: true });
  return { project, evals: Silo.open({ cwd: project.dir }).evals };
}

it("reads a format-1 eval with a retried rollout and a torn last line", async () => {
  expect(await stored().evals.get("latest")).toMatchObject({
    evalId: ID,
    status: "interrupted",
    planned: 4,
    remaining: 1,
    rollouts: 3,
    passed: 2,
    failed: 1,
    errored: 0,
    idleReward: 0.5,
    usage: { inputTokens: 120, outputTokens: 30 },
    gate: { minPassRate: 0.5, met: false },
    failingChecks: [{ taskId: "B", label: "the count is one", failures: 1 }],
  });
});

it.each([
  [{ formatVersion: 3 }, "upgrade Silo"],
  [{ tasks: null }, 'no valid "tasks"'],
])("lists an eval with %j as damaged, and says why", async (change, problem) => {
  const { project, evals } = stored();
  const file = `.silo/evals/${ID}/eval.json`;
  project.write({ [file]: { ...project.readJson(file), ...change } });
  expect(await evals.list()).toMatchObject([{ evalId: ID, status: "damaged" }]);
  await expect(evals.get(ID)).rejects.toThrow(problem);
});
