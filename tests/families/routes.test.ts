import { readdirSync, rmSync } from "node:fs";
import { createEpisode, Silo } from "@burn0/silo";
import { loadEnvironment } from "@burn0/silo-project";
import { afterAll, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { ENV, SHOP, shopProject } from "./testing/shop.js";

afterAll(removeProjects);

async function open(files?: Record<string, unknown>) {
  const project = shopProject(files);
  const silo = Silo.open({ cwd: project.dir });
  return { project, silo, env: await silo.environments.open("shop") };
}

it("evaluates a range of every family, stores it as one entry, and resumes it", async () => {
  const { project, silo } = await open();
  const { json: report } = await project.mustSilo("eval --variants 900-902 --solution --json");
  expect(report).toMatchObject({ planned: 9, passed: 9, idleReward: 0.5 });
  expect(report.tasks[4]).toMatchObject({ taskId: "SALE@901", family: "SALE", idleReward: 0.5 });
  const dir = `.silo/evals/${report.evalId}`;
  expect(project.readJson(`${dir}/eval.json`)).toMatchObject({
    formatVersion: 2,
    tasks: [],
    families: ["RESTOCK", "SALE", "ASK"].map((id) => ({ id, from: 900, to: 902 })),
  });
  // The environment's seed, the base of SALE, and the tools.
  expect(readdirSync(project.path(".silo/snapshots"))).toHaveLength(3);

  const [first = "", ...rest] = project.read(`${dir}/results.jsonl`).split("\n");
  const { runId, taskId, family } = JSON.parse(first);
  expect(taskId).toContain(`${family}@`);
  project.write({ [`${dir}/results.jsonl`]: rest.join("\n") });
  rmSync(project.path(".silo/runs", runId), { recursive: true });
  expect((await project.mustSilo("eval --resume latest --json")).json.passed).toBe(9);
  expect(readdirSync(project.path(".silo/runs"))).toHaveLength(9);

  await silo.export(report.evalId, { format: "rl", out: "rl.jsonl" });
  const groups = project.read("rl.jsonl").trim().split("\n");
  expect(JSON.parse(groups[0] as string)).toMatchObject({ taskId: "RESTOCK@900", idleReward: 0.5 });
  expect(groups.join()).not.toContain("secretCount");
});

it("selects by family, tag and difficulty, and the fixed tasks alone by default", async () => {
  const { env } = await open();
  const agent = () => {};
  const idsOf = async (options: object) =>
    (await env.eval({ agent, ...options })).tasks.map(({ taskId }) => taskId);
  expect(await idsOf({})).toEqual(["FIXED"]);
  expect(await idsOf({ variants: 1, tags: ["stock"] })).toEqual(["RESTOCK@0"]);
  const tasks = ["FIXED", "SALE@1", "SALE@7", "SALE"];
  expect(await idsOf({ tasks, variants: 2, difficulty: "easy" })).toEqual([
    "SALE@7",
    "SALE@0",
    "SALE@1",
  ]);
  await expect(idsOf({ variants: "9-3" })).rejects.toThrow("or a range");
  await expect(idsOf({ tasks: ["FIXED"], variants: 2 })).rejects.toThrow("names none");
});

it("shows and replays an event, and regrades the run after its family has changed", async () => {
  const { project, silo, env } = await open();
  const { runId } = await env.run({ task: "SALE@3", solution: true });
  const { stdout } = await project.mustSilo("runs show latest");
  expect(stdout).toContain("Event Glue is sold\n       ~ stock.glue: 4 → 3");
  expect(await silo.runs.worldAt(runId)).toMatchObject({ stock: { glue: 3, rope: 3 } });
  expect(await silo.runs.replay(runId)).toMatchObject({
    same: true,
    seedChanged: false,
    taskChanged: false,
  });

  project.write({ [`${ENV}/index.ts`]: SHOP.replace("glue -= 1", "glue -= 2") });
  expect((await silo.runs.replay(runId)).firstDifference).toMatchObject({
    step: 1,
    mismatches: [
      { path: ["events", "Glue is sold", "writes", "/stock/glue"], recorded: 3, replayed: 2 },
    ],
  });

  project.write({ [`${ENV}/index.ts`]: SHOP.replace("int(1, 50)", "int(60, 70)") });
  expect(await silo.regrade(runId)).toMatchObject({ regraded: 1, moved: [], problems: [] });
  project.write({ [`${ENV}/index.ts`]: SHOP.replace('"SALE"', '"OTHER"') });
  expect(JSON.stringify(await silo.regrade(runId))).toContain(
    "whose check would grade it, is gone",
  );
});

it("serves a fresh variant for each seed, within the range and without its params", async () => {
  const { env } = await open();
  const server = await env.serve({ port: 0, tasks: ["RESTOCK"], variants: "900-901" });
  const post = async (body: object) => {
    const headers = { authorization: `Bearer ${server.token}`, "content-type": "application/json" };
    const init = { method: "POST", headers, body: JSON.stringify(body) };
    return (await (await fetch(`${server.url}/episodes`, init)).json()) as Record<string, unknown>;
  };
  try {
    const opened = await Promise.all([0, 1, 2].map((seed) => post({ seed })));
    expect(opened.map(({ taskId }) => taskId)).toEqual([
      "RESTOCK@900",
      "RESTOCK@901",
      "RESTOCK@900",
    ]);
    expect(opened[1]?.task).toBe((await env.tasks.get("RESTOCK@901")).instruction);
    expect(JSON.stringify(opened)).not.toContain("secretCount");
    expect(await post({ taskId: "RESTOCK@901" })).toMatchObject({ taskId: "RESTOCK@901" });
    expect(JSON.stringify(await post({ taskId: "RESTOCK@5" }))).toContain("900 to 901");
  } finally {
    await server.close();
  }
});

it("keeps variants in a baseline", async () => {
  const { project, env } = await open();
  await env.baseline.record({ solution: true, tasks: ["RESTOCK"], variants: 2 });
  project.write({ [`${ENV}/index.ts`]: SHOP.replace("int(1, 50)", "int(60, 70)") });
  expect(await env.baseline.check({ solution: true })).toMatchObject({
    leftOut: ["FIXED"],
    tasks: ["RESTOCK@0", "RESTOCK@1"].map((taskId) => ({ taskId, status: "changed" })),
  });
});

it("gives a variant to a harness of one's own", async () => {
  const loaded = await loadEnvironment({ cwd: shopProject().dir });
  expect(loaded.families.map(({ id }) => id)).toEqual(["RESTOCK", "SALE", "ASK"]);
  const task = loaded.getTask("RESTOCK@4");
  const episode = createEpisode({ environment: loaded.module, task });
  await episode.callTool("order", { item: "nails", count: Number(/\d+/.exec(task.instruction)) });
  expect((await episode.finish()).result.passed).toBe(true);
});

it("validates families, and names the variant at fault", async () => {
  const more = `
let made = 0;
const add = (id, make) => families.push(defineFamily({ ...restock, id, make }));
add("THROWS", () => { throw new Error("No stock."); });
add("COIN", () => ({ instruction: Math.random() < 2 ? "A" : "B" }));
add("CLOCK", () => ({ instruction: new Date().toISOString().slice(0, 4) }));
add("COUNTS", () => ({ instruction: "Number " + made++ }));
add("USER", () => ({ instruction: "Ask.", user: { module: "./users/none.ts" } }));
add("SALE", make);
add("FIXED", make);
add("A@B", make);
`;
  const { env } = await open({ [`${ENV}/index.ts`]: `// @ts-nocheck\n${SHOP}${more}` });
  const { findings } = await env.validate();
  const errors = findings.filter(({ level }) => level === "error");
  expect(errors.map(({ code, message }) => `${code} ${message}`)).toEqual(
    [
      /^variant_failed .*THROWS@0 .*No stock/,
      /^variant_not_deterministic .*COIN@0 .*Math\.random/,
      /^variant_not_deterministic .*CLOCK@4 .*new Date/,
      /^variant_not_deterministic .*COUNTS@4 .*at instruction/,
      /^user_module_missing .*USER@0/,
      /^duplicate_family .*"SALE"/,
      /^duplicate_family .*"FIXED"/,
      /^family_invalid .*"A@B"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
