import { afterAll, describe, expect, it } from "vitest";
import { isRunning } from "../server/testing/desk.js";
import { createProject, removeProjects } from "../testing/project.js";
import { run } from "../testing/run.js";
import { expectNoToken, MASK, TOKEN, vault } from "./testing/vault.js";

afterAll(removeProjects);
const project = createProject({ "vault/skill.ts": vault(), "vault/note.txt": "A note." });
const env = { VAULT_TOKEN: TOKEN };
const call = (line, more = {}) =>
  project.silo(`skill run vault ${line}`, { env: { ...env, ...more } });

describe("silo skill run", () => {
  it("prints llmText alone, and rawData only with --json", async () => {
    const line = 'file --repo a/b --detail {"size":3}';
    expect(await call(line)).toMatchObject({ status: 0, stdout: "Filed in a/b.\n" });
    expect((await call(`${line} --json`)).json).toEqual({
      ok: true,
      llmText: "Filed in a/b.",
      rawData: { forPrograms: { size: 3 } },
    });
  });

  it("refuses arguments that do not fit the schema", async () => {
    const { status, json } = await call('file --detail {"size":"big"}');
    expect([status, json.error.code]).toEqual([2, "invalid_input"]);
    expect(json.error.message).toMatch(/"repo" is missing.*"detail.size" must be integer/);
  });

  it.each([
    ["leak", undefined],
    ["child", undefined],
    ["throws", "tool_failed"],
    ["refuses", "not_allowed"],
    ["crashes", "skill_crashed"],
  ])("masks the secret when a tool %s", async (tool, code) => {
    const { status, stdout, stderr, json } = await call(`${tool} --json`);
    expect([status, json.error?.code]).toEqual([code ? 1 : 0, code]);
    expect(stdout + stderr).toContain(MASK);
    expectNoToken(stdout + stderr);
  });

  it("points a stack trace into the source", async () => {
    expect((await call("throws")).stderr).toContain(`${project.path("vault", "skill.ts")}:`);
  });

  it("fails at once, with the fix, when a secret is missing", async () => {
    const { status, json } = await call("measure", { VAULT_TOKEN: undefined });
    expect([status, json.error.code]).toEqual([1, "SILO_AUTH_REQUIRED"]);
    expect(json.error.message).toContain("silo secret set VAULT_TOKEN");
  });

  it("passes on only basic and declared variables", async () => {
    const { json } = await call("variables", { VAULT_REGION: "north", OPENAI_API_KEY: "other" });
    expect(json.region).toBe("north");
    expect(json.names).toEqual(expect.arrayContaining(["VAULT_TOKEN", "VAULT_REGION"]));
    expect(json.names.filter((name) => /OPENAI|VITEST|SILO/.test(name))).toEqual([]);
  });

  it("stops a tool that never yields", async () => {
    expect((await call("spins --timeout-ms 200")).json.error.code).toBe("timeout");
  });

  async function startSpinning() {
    project.write({
      "stays.ts": vault(
        'tool("stays", () => { writeSync(2, `pid ${process.pid}\\n`); for (;;); }); await app.run();',
      ),
    });
    const { child, finished, waitFor } = project.spawn("skill run stays.ts stays");
    const [, pid] = await waitFor(/pid (\d+)\n/);
    return { child, finished, pid };
  }

  it("leaves no spinning skill behind when it is killed", async () => {
    const { child, pid } = await startSpinning();
    child.kill("SIGKILL");
    await expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);
  });

  it.skipIf(process.platform === "win32")("ends the skill's process on Ctrl-C", async () => {
    const { child, finished, pid } = await startSpinning();
    child.kill("SIGINT");
    const { status, json } = await finished;
    expect([status, json.error.code]).toEqual([130, "interrupted"]);
    expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
  });

  it("gives a skill the names that an installed Silo exports", async () => {
    project.write({
      "names.ts": vault(
        'tool("names", async () => Object.keys(await import("@burn0/silo/skills"))); await app.run();',
      ),
    });
    const { json } = await project.silo("skill run names.ts names");
    expect(json).toEqual(Object.keys(await import("@burn0/silo/skills")).sort());
  });

  it("lets a skill read the files beside its source", async () => {
    expect((await call("beside")).stdout).toBe("A note.\n");
  });

  it.each([
    ['import "left-pad";', /"left-pad" is not in the header/],
    ["const = 1;", /does not compile: bad.ts:1/],
    ["export {};", /must end with "await app.run\(\)"/],
    [vault('throw new Error("bad " + process.env.VAULT_TOKEN);'), /bad \[masked VAULT_TOKEN\]/],
    [vault('tool("file", () => 1);'), /two tools named file/],
  ])("says why a file is not a working skill (%#)", async (source, message) => {
    project.write({ "bad.ts": source });
    const { status, json, stderr } = await project.silo("skill run bad.ts --json", { env });
    expect(status).toBe(2);
    expect(json.error.message).toMatch(message);
    expectNoToken(stderr);
  });
});

describe("a skill that Node starts itself", () => {
  const zod = JSON.stringify(import.meta.resolve("zod"));
  const direct = createProject({
    "vault.mjs": vault(`const { z } = await import(${zod});
      tool("typed", (input) => input, z.object({ n: z.number().default(2), who: z.object({ name: z.string().min(2) }) }));
      await app.run();`),
  });
  direct.linkSilo();
  const node = (...args) =>
    run(process.execPath, ["vault.mjs", ...args], {
      cwd: direct.dir,
      env: { ...process.env, ...env },
    });

  it.each([
    ["leak", 0],
    ["throws", 1],
    ["crashes", 1],
  ])("masks the secret when a tool %s", async (tool, code) => {
    const ran = await node(tool, "--json");
    expect(ran.code).toBe(code);
    expect(ran.output).toContain(MASK);
    expect(ran.stdout).not.toContain("log ");
    expectNoToken(ran.output);
  });

  it("takes flags, defaults and refusals from a zod schema", async () => {
    expect(JSON.parse((await node("typed", "--who", '{"name":"Al"}')).stdout)).toEqual({
      n: 2,
      who: { name: "Al" },
    });
    expect(
      JSON.parse((await node("typed", "--n", "1", "--who", '{"name":"A"}')).stdout).error.message,
    ).toContain('"who.name"');
  });
});
