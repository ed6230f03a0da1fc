import { rmSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { BANK, RUN_ID, storedProject } from "./testing/stored-project.js";

afterAll(removeProjects);

function replayAfter(file, from, to) {
  const project = storedProject();
  project.edit(`${BANK}/${file}`, from, to);
  return project.silo("replay latest");
}

it("finds nothing changed right after a run, and stores nothing", async () => {
  const project = storedProject();
  const { runId } = (await project.silo("run --task PAY --max-tool-calls 3 --json")).json;
  expect((await project.mustSilo(`replay ${runId} --json`)).json).toMatchObject({
    same: true,
    steps: 3,
    environmentChanged: false,
    seedChanged: false,
    taskChanged: false,
    verdictCompared: true,
  });
  expect(await project.runs.count()).toBe(2);
});

it("names the first step whose writes differ, though its output is the same", async () => {
  const { status, stdout } = await replayAfter("index.ts", "-= amount", "-= amount + 1");
  expect(status).toBe(1);
  expect(stdout).toContain("Environment   changed since the run\n  Seed          unchanged");
  expect(stdout).toContain("Step 3 of 4 is the first that differs: pay");
  expect(stdout).toContain(
    'writes["/accounts/ada/balance"]\n      recorded  90\n      replayed  89',
  );
});

it("says that the seed changed", async () => {
  const { stdout } = await replayAfter("data/accounts.json", "100", "200");
  expect(stdout).toContain("Seed          changed since the run");
  expect(stdout).toMatch(/Step 1 of 4.*\n +output\.balance\n +recorded {2}100\n +replayed {2}200/);
});

it("says when only the verdict moved", async () => {
  const { status, stdout } = await replayAfter("index.ts", "=== 35", "=== 36");
  expect(status).toBe(1);
  expect(stdout).toContain("4 calls came out as recorded. Only the verdict moved");
  expect(stdout).toContain('checks["Bo has 35"]\n      recorded  true\n      replayed  false');
});

it("gives the error of a verifier that now throws", async () => {
  const { stdout } = await replayAfter("index.ts", "context.messages", "context.missing");
  expect(stdout).toContain('replayed  "The verifier paid failed');
});

it("does not mind the order in which a tool writes", async () => {
  const project = storedProject();
  project.edit(`${BANK}/index.ts`, "delete from.hold;", "");
  project.edit(`${BANK}/index.ts`, "from.balance -=", "delete from.hold; from.balance -=");
  expect(await project.runs.replay("latest")).toMatchObject({ same: true });
});

it("points to chance when a step differs and nothing was edited", async () => {
  const project = storedProject();
  project.edit(`${BANK}/index.ts`, 'return "paid"', "return Math.random()");
  const { runId } = (await project.mustSilo("run --task PAY --json")).json;
  expect((await project.silo(`replay ${runId}`)).stdout).toContain("Nothing was edited");
});

it.each([
  [BANK, "environment"],
  [`${BANK}/tasks/PAY.json`, "task"],
])("cannot replay without %s, and still shows the run", async (path, what) => {
  const project = storedProject();
  rmSync(project.path(path), { recursive: true });
  const { status, json } = await project.silo("replay latest --json");
  expect([status, json.error.code]).toEqual([2, `${what}_not_found`]);
  expect(json.error.message).toContain(`Run ${RUN_ID} needs its ${what}`);
  expect((await project.mustSilo("runs show latest")).stdout).toContain("100 → 90");
});

it.each([
  ["from.balance -=", "process.exit(1); from.balance -=", "step 3, a call to pay"],
  ["context.messages", "(process.exit(1), context).messages", "the verifier"],
])("says where it was when the environment stopped answering (%#)", async (from, to, place) => {
  const { status, stderr } = await replayAfter("index.ts", from, to);
  expect(status).toBe(2);
  expect(stderr).toContain(`It stopped at ${place}.`);
});
