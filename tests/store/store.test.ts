import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { sameJson, worldAfter } from "@burn0/silo";
import { afterAll, describe, expect, it } from "vitest";
import { createProject, removeProjects, SILO_BIN } from "../testing/project.js";

afterAll(removeProjects);

async function crm(files = {}) {
  const project = createProject(files);
  await project.mustSilo("init demo --template crm");
  return project;
}

const EVAL = "eval --task TASK-001 --solution --json";

it("writes a snapshot afresh that a formatter touched, and doctor names it till then", async () => {
  const project = await crm();
  await project.mustSilo(EVAL);
  const checkOf = async () =>
    (await project.silo("doctor --json")).json.checks.find(({ name }) => name === "project");
  for (const name of readdirSync(project.path(".silo/snapshots"))) {
    project.write({ [`.silo/snapshots/${name}`]: project.readJson(`.silo/snapshots/${name}`) });
  }
  expect(await checkOf()).toMatchObject({
    status: "warn",
    detail: expect.stringContaining("2 snapshots"),
  });
  await project.mustSilo(EVAL);
  const { stdout } = await project.mustSilo("export latest --format sft");
  expect(stdout.trim().split("\n")).toHaveLength(1);
  expect(await checkOf()).toMatchObject({ status: "pass" });
});

it("registers every one of six tools that are added at once", async () => {
  const project = await crm();
  const names = ["aa", "bb", "cc", "dd", "ee", "ff"];
  await Promise.all(names.map((name) => project.mustSilo(`tool add ${name} --description x`)));
  const { stdout } = await project.mustSilo("tool list --json");
  expect(names.filter((name) => !stdout.includes(`"name": "${name}"`))).toEqual([]);
});

describe("a dataset that is added during an eval", () => {
  const resumed = async (code) => {
    const project = await crm();
    const index = ".silo/environments/demo/index.ts";
    project.write({ [index]: project.read(index) + code });
    await project.mustSilo(EVAL);
    project.write({ ".silo/environments/demo/data/extra.json": [] });
    return project.silo("eval --resume latest");
  };

  it("does not stop a resume, if nothing imports it", async () => {
    expect(await resumed("")).toMatchObject({ status: 0 });
  });

  it("does, if the code may read it as a file", async () => {
    const code = 'import fs from "node:fs"; export const files = () => fs.readdirSync(".");';
    expect((await resumed(code)).stderr).toContain("eval_changed");
  });
});

it("gives one finding, with the fix, where TypeScript takes the code for CommonJS", async () => {
  const project = await crm({ "package.json": { type: "commonjs" } });
  const config = project.readJson(".silo/tsconfig.json");
  const node = { module: "nodenext", moduleResolution: "nodenext", verbatimModuleSyntax: true };
  Object.assign(config.compilerOptions, node);
  project.write({ ".silo/tsconfig.json": config });
  const { findings } = (await project.silo("env validate --json")).json;
  const errors = findings.filter(({ level }) => level === "error");
  expect(errors).toMatchObject([{ message: expect.stringContaining(".silo/package.json") }]);
  project.write({ ".silo/package.json": { type: "module" } });
  await project.mustSilo("env validate");
});

it("compares worlds that stand inside other values", async () => {
  const seed = { rows: { a: { n: 1 }, b: { n: 2 } } };
  const [one, other] = [await worldAfter(seed, () => [], []), await worldAfter(seed, () => [], [])];
  expect(sameJson({ deep: { ...one } }, { deep: { ...other } })).toBe(true);
  other.rows.b.n = 3;
  expect(sameJson({ deep: { ...one } }, { deep: { ...other } })).toBe(false);
});

describe("on a disk that takes no writes", () => {
  it.skipIf(process.platform === "win32")("prune still frees space", async () => {
    const project = await crm();
    await project.mustSilo(EVAL);
    const full = ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, SILO_BIN];
    const pruned = spawnSync("sh", [...full, "runs", "prune", "--keep", "0"], { cwd: project.dir });
    expect(String(pruned.stderr)).toBe("");
    expect(readdirSync(project.path(".silo/runs"))).toEqual([]);
  });

  // A mount in a namespace of its own touches nothing outside this command.
  const canMount = spawnSync("unshare", ["-rm", "true"]).status === 0;
  it.skipIf(!canMount && !process.env.CI)("says that it is read-only", async () => {
    const project = await crm();
    const { dir } = project;
    const script = 'mount --bind -o ro "$0" "$0" && cd "$0" && exec "$@"';
    const run = [process.execPath, SILO_BIN, "run", "--task", "TASK-001", "--solution"];
    const stderr = () =>
      String(spawnSync("unshare", ["-rm", "sh", "-c", script, dir, ...run]).stderr);
    expect(stderr()).toContain("the disk is read-only");
    await project.mustSilo("run --task TASK-001 --solution");
    expect(stderr()).toContain("the disk is read-only");
  });
});
