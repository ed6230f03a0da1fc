import { rmSync } from "node:fs";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { RUN, storedProject } from "./testing/stored-project.js";

afterAll(removeProjects);

it("shows a tool's bug, shortens long values, and keeps the agent's text as text", async () => {
  const project = storedProject();
  project.write({
    "silo.agent.ts": `export default async ({ callTool, recordModelStep }) => {
      recordModelStep({ model: "\\u001b[2J", text: { odd: "\\u009b" } });
      await callTool("pay", { from: "nobody", note: "x".repeat(500) + "END" });
      await callTool("\\u001b[31m");
      return "done\\n  Result        PASS\\u001b[0m";
    };`,
  });
  const { runId } = (await project.silo("run --task PAY --json")).json;
  const { stdout } = await project.mustSilo(`runs show ${runId}`);
  expect(stdout).toMatch(/The tool has a bug\n +│ TypeError[^]*index\.ts:\d+/);
  expect(stdout).toContain("│   Result        PASS\\u001b[0m");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(stdout).not.toContain("xEND");
  expect((await project.mustSilo(`runs show ${runId} --full`)).stdout).toContain("xEND");
});

it.runIf(process.platform === "linux")(
  "is not fooled by a new process with a dead run's pid",
  async () => {
    const project = storedProject();
    const { runId } = (await project.silo("run --task PAY --json")).json;
    const run = `.silo/runs/${runId}`;
    rmSync(project.path(run, "result.json"));
    project.write({
      [`${run}/run.json`]: { ...project.readJson(`${run}/run.json`), pid: process.pid },
    });
    expect((await project.mustSilo(`runs show ${runId}`)).stdout).toContain(
      "Result        INTERRUPTED",
    );
  },
);

it.each([
  ["RUNNING", process.pid],
  ["INTERRUPTED", 0],
])("shows and replays a run that is %s as far as it got", async (word, pid) => {
  const project = storedProject();
  rmSync(project.path(RUN, "result.json"));
  const lines = project.read(`${RUN}/trace.jsonl`).split("\n");
  project.write({
    [`${RUN}/run.json`]: {
      ...project.readJson(`${RUN}/run.json`),
      pid,
      reruns: ["A worker died."],
    },
    [`${RUN}/trace.jsonl`]: `${lines.slice(0, 8).join("\n")}\n{"seq":8,`,
  });
  const { stdout } = await project.mustSilo("runs show latest");
  expect(stdout).toContain(`Result        ${word}`);
  expect(stdout).toContain("- A worker died.");
  expect(stdout).toMatch(/3 {2}pay .*\n +✗ The tool had not returned/);
  const replayed = await project.mustSilo("replay latest");
  expect(replayed.stdout).toContain("2 calls came out as recorded. The run has no verdict");
});

it.each([
  ["trace.jsonl", '{"seq":8,', "oops", "line 9 of trace.jsonl is not an event"],
  ["trace.jsonl", '"patch":[{', '"patch":[null,{', "line 9 of trace.jsonl is not an event"],
  ["trace.jsonl", '"verifier_result"', '"other"', "trace.jsonl stops before the run's end"],
  ["result.json", '"toolCalls": 4', '"toolCalls": 5', "holds 4 calls, and the run made 5"],
  ["result.json", '"completed"', '"COMPLETED"', 'no valid "terminationReason"'],
  ["result.json", "{", "", "result.json is not readable"],
  ["result.json", '"checks": [', '"checks": [null,', 'result.json has no valid "checks"'],
])("names the damage in %s, and does not replay: %s to %s", async (file, from, to, problem) => {
  const project = storedProject();
  project.edit(`${RUN}/${file}`, from, to);
  const { stdout } = await project.mustSilo("runs show latest");
  expect(stdout).toContain(problem);
  expect(stdout).toContain('1  balance {"id":"ada"}');
  await expect(project.runs.replay("latest")).rejects.toThrow(problem);
});

it("rebuilds a world only up to the damage", async () => {
  const { edit, runs } = storedProject();
  edit(`${RUN}/trace.jsonl`, '{"seq":10,', "oops");
  expect(await runs.worldAt("latest", 3)).toMatchObject({ ledger: [10] });
  await expect(runs.worldAt("latest")).rejects.toThrow("only up to step 3");
});

it("lists a run whose record has lost a field as damaged", async () => {
  const { edit, runs } = storedProject();
  edit(`${RUN}/run.json`, '"agent"', '"other"');
  const problem = 'run.json has no valid "agent"';
  expect(await runs.list()).toMatchObject([{ status: "damaged", problem }]);
});

it("shows what was written when the seed's snapshot is gone", async () => {
  const project = storedProject();
  rmSync(project.path(".silo/snapshots"), { recursive: true });
  const { stdout } = await project.mustSilo("runs show latest");
  expect(stdout).toContain("accounts.bo.balance: (unknown) → 15");
  expect(stdout).toContain("Earlier values are unknown");
  await expect(project.runs.worldAt("latest")).rejects.toMatchObject({
    code: "snapshot_not_found",
  });
});
