import { Silo } from "@burn0/silo";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createCounter, SIX_IN_TURN, WAITS_AT_THREE } from "./testing/counter.js";

afterAll(removeProjects);

const UNBROKEN = { rollouts: 6, passed: 3, failed: 3, errored: 0, remaining: 0, idleReward: 0.5 };

async function stoppedAtThree(signal, flags = "") {
  const project = createCounter(WAITS_AT_THREE);
  const running = project.spawn(`${SIX_IN_TURN} ${flags}`);
  await running.waitFor(/waiting/);
  running.child.kill(signal);
  return { project, ended: await running.finished };
}

it("finishes a killed eval with a torn last line, and repeats no finished rollout", async () => {
  const { project } = await stoppedAtThree("SIGKILL", "--agent ./silo.agent.ts --junit j.xml");
  const rows = project.rowsFile();
  project.write({ [rows]: project.read(rows).slice(0, -40), go: "", "elsewhere/file": "" });
  const before = await project.mustSilo("evals show latest --json");
  expect(before.json).toMatchObject({ status: "interrupted", rollouts: 2, remaining: 4 });

  const { json } = await project.mustSilo("eval --resume latest --json", { cwd: "elsewhere" });
  expect(json).toMatchObject(UNBROKEN);
  expect(project.marks().join("")).toBe("0123345");
  expect(project.read("j.xml")).toContain('tests="6" failures="3"');
  for (const line of project.read(rows).trim().split("\n")) JSON.parse(line);
});

it.skipIf(process.platform === "win32")(
  "reports what it has on Ctrl-C, and exits 130",
  async () => {
    const { project, ended } = await stoppedAtThree("SIGINT", "--min-pass-rate 0.9");
    expect(ended.status).toBe(130);
    expect(ended.stdout).toContain("2 / 3 (1 failed, 0 errored)");
    expect(ended.stdout).toContain(`eval --resume ${project.list("evals")[0]}`);
    project.write({ go: "" });
    const { status, json } = await project.silo("eval --resume latest --json");
    expect(json).toMatchObject({ ...UNBROKEN, gate: { met: false } });
    expect(status).toBe(1);
  },
);

it("lets one of several processes take over from a dead holder", async () => {
  const { project } = await stoppedAtThree("SIGKILL");
  const rivals = [1, 2, 3].map(() => project.spawn("eval --resume latest --json"));
  const outcomes = await Promise.allSettled(rivals.map((rival) => rival.waitFor(/waiting/)));
  expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  expect((await project.mustSilo("evals list --json")).json[0].status).toBe("running");
  project.write({ go: "" });
  const ends = await Promise.all(rivals.map((rival) => rival.finished));
  const codes = ends.map(({ json }) => String(json.error?.code ?? json.rollouts));
  expect(codes.toSorted()).toEqual(["6", "eval_locked", "eval_locked"]);
});

it("runs errored rollouts again only when asked", async () => {
  const project = createCounter(
    'mark(trial); if (trial === 1 && !fs.existsSync("go")) return "break";',
  );
  expect((await project.silo("eval --task A --runs 2 --concurrency 1")).status).toBe(2);
  project.write({ go: "" });
  expect((await project.silo("eval --resume latest --json")).json.errored).toBe(1);
  const { json } = await project.mustSilo("eval --resume latest --retry-errored --json");
  expect(json).toMatchObject({ rollouts: 2, failed: 2, errored: 0 });
  expect(project.marks().join("")).toBe("011");
});

it("refuses a changed option, agent or environment", async () => {
  const project = createCounter();
  await project.mustSilo("eval");
  const refusal = async (flags = "") =>
    (await project.silo(`eval --resume latest --json ${flags}`)).json.error?.message;
  expect(await refusal("--runs 1 --concurrency 9 --max-tool-calls 100")).toBeUndefined();
  expect(await refusal("--runs 2")).toContain("it was started with runs 1");
  project.write({ "silo.agent.ts": "export default async () => 1;" });
  expect(await refusal()).toContain("the agent (silo.agent.ts) has changed");
  project.write({ ".silo/environments/counter/policy.md": "Be kind." });
  expect(await refusal()).toContain('environment "counter" has changed');
});

it("needs a function agent again, rather than falling back on the file", async () => {
  const env = await Silo.open({ cwd: createCounter().dir }).environments.open("counter");
  const agent = async () => "";
  const stop = new AbortController();
  const onProgress = ({ done }) => {
    if (done === 1) stop.abort();
  };
  const cut = await env.eval({ agent, concurrency: 1, signal: stop.signal, onProgress });
  expect(cut.remaining).toBe(1);
  await expect(env.eval({ resume: cut.evalId })).rejects.toThrow("its agent was a function");
  expect(await env.eval({ resume: cut.evalId, agent })).toMatchObject({ failed: 2, remaining: 0 });
});
