import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createProject, removeProjects, SILO_BIN } from "../testing/project.js";

const project = createProject({ "package.json": { version: "9.9.9" } }, "my runs/é#1");
const big = Array.from({ length: 40_000 }, (_, id) => ({ id, name: `Row ${id}` }));

beforeAll(async () => {
  await project.mustSilo("init demo");
  project.write({ ".silo/environments/demo/data/big.json": big });
});
afterAll(removeProjects);

describe("a mistake on the command line", () => {
  it.each([
    ["tsak list", "unknown_command", 'Did you mean "task"?'],
    ["task ls", "unknown_command", 'Did you mean "list"?'],
    ["validate", "unknown_command", 'Did you mean "env validate"?'],
    ["task", "missing_command", "list, show, add, import, update, remove"],
    ["task --env demo", "missing_command", "list, show"],
    ["--verison", "unknown_option", 'Did you mean "--version"?'],
    ["task list --evn demo", "unknown_option", 'Did you mean "--env"?'],
    ["task list -env demo", "unknown_option", 'Did you mean "--env"?'],
    ["task list --constructor", "unknown_option", "--help"],
    ["task list --env", "invalid_option", "--env needs a value"],
    ["task list --env a --env b", "invalid_option", "--env only once"],
    ["task list extra", "unexpected_argument", '"extra"'],
    ["task list --env dmeo", "environment_not_found", 'Did you mean "demo"?'],
    ["data show", "missing_option", "<name>"],
    ["data remove big --force=maybe", "invalid_option", "--force takes no value"],
    ["data add x --file x.csv --header-row abc", "invalid_option", "whole number"],
    ["verifier add V", "missing_option", "--task"],
  ])("%s is %s, as one line or as JSON", async (line, code, hint) => {
    const [text, json] = await Promise.all([project.silo(line), project.silo(`--json ${line}`)]);
    const { message } = json.json.error;
    expect(message).toContain(hint);
    expect(message).not.toContain("\n");
    expect(json.json).toEqual({ ok: false, error: { code, message } });
    expect(json).toMatchObject({ status: 2, stderr: "" });
    expect(text).toMatchObject({ status: 2, stdout: "", stderr: `error  ${code}  ${message}\n` });
  });
});

it("takes flags before the command, and with an equals sign", async () => {
  const lines = ["--env demo data list --json", "data --json list --env=demo"];
  for (const line of lines)
    expect((await project.silo(line)).json).toMatchObject([{ name: "big" }]);
});

it("prints its own version, not the project's", async () => {
  const { version } = JSON.parse(
    readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
  );
  expect((await project.silo("--version")).stdout).toBe(`${version}\n`);
});

it.each(["data add --nonsense --help", "data add -h", "help data add"])(
  "shows help for %s, in English",
  async (line) => {
    const { status, stdout } = await project.silo(line, { env: { LC_ALL: "de_DE.UTF-8" } });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^silo data add <name>[^]*--header-row[^]*Examples:/);
  },
);

it("colours a pipe only when forced, and never under NO_COLOR", async () => {
  const coloured = async (env) => (await project.silo("nope", { env })).stderr.includes("\u001b[");
  expect(await coloured({ CI: "true" })).toBe(false);
  expect(await coloured({ FORCE_COLOR: "1" })).toBe(true);
  expect(await coloured({ FORCE_COLOR: "1", NO_COLOR: "1" })).toBe(false);
});

it("shows terminal escapes as text, and keeps them in JSON", async () => {
  const title = "a\u001b[2Jb\u009b1mc\u202ed\re";
  await project.mustSilo([
    "task",
    "add",
    "T",
    "--verifier=V",
    "--title",
    title,
    "--instruction",
    title,
  ]);
  for (const line of ["task list", "task show T", "task show T --json", title]) {
    const { stdout, stderr } = await project.silo(line);
    expect(stdout + stderr).toContain(String.raw`a\u001b[2Jb\u009b1mc\u202ed\re`);
    expect(stdout + stderr).toMatch(/^[\n -~]*$/);
  }
  expect((await project.silo("task show T --json")).json.title).toBe(title);
});

it.skipIf(process.platform === "win32")(
  "exits 130 on Ctrl-C in a command that saves its work",
  async () => {
    const crm = createProject({
      "silo.agent.js": 'export default () => new Promise(() => console.log("waiting"));',
    });
    await crm.mustSilo("init demo --template crm");
    const { child, finished, waitFor } = crm.spawn("run --task TASK-004 --json");
    await waitFor(/waiting/);
    child.kill("SIGINT");
    const { status, json } = await finished;
    expect([status, json.terminationReason]).toEqual([130, "interrupted"]);
  },
);

describe("large output", () => {
  it("all reaches a slow reader", async () => {
    const { child, finished } = project.spawn("data show big --json");
    child.stdout.once("data", () => {
      child.stdout.pause();
      void sleep(300).then(() => child.stdout.resume());
    });
    expect((await finished).json).toEqual(big);
  });

  it("ends quietly when the reader leaves", async () => {
    const { child, finished } = project.spawn("data show big");
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await finished).toMatchObject({ status: 0, stderr: "" });
  });

  it.runIf(existsSync("/dev/full"))("is an error when the disk is full", () => {
    const full = openSync("/dev/full", "w");
    const { status, stderr } = spawnSync(process.execPath, [SILO_BIN, "data", "show", "big"], {
      cwd: project.dir,
      stdio: ["ignore", full, "pipe"],
    });
    closeSync(full);
    expect(status).toBe(2);
    expect(String(stderr)).toMatch(/^error {2}output_failed .*ENOSPC.*\n$/);
  });
});
