import { afterAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { expectNoToken, TOKEN, vault } from "./testing/vault.js";

afterAll(removeProjects);
const statuses = ({ checks }) =>
  Object.fromEntries(checks.map(({ name, status }) => [name, status]));

describe("a new skill", () => {
  it("is the same from both commands, works, and is never overwritten", async () => {
    const [one, other] = [createProject(), createProject()];
    await one.mustSilo("skill init github-skill --secrets GITHUB_TOKEN,B_KEY");
    await other.mustSilo("init github-skill --secrets GITHUB_TOKEN --secrets B_KEY");
    expect(other.read("github-skill/skill.ts")).toBe(one.read("github-skill/skill.ts"));
    expect(other.exists(".silo")).toBe(false);
    const env = { GITHUB_TOKEN: TOKEN, B_KEY: "other-key" };
    const { json } = await one.mustSilo("test github-skill/skill.ts greet --name Ada --json", {
      env,
    });
    expect(new Set(Object.values(statuses(json)))).toEqual(new Set(["pass"]));
    expect((await one.silo("skill init github-skill")).stderr).toContain("skill_already_exists");
    for (const name of ["Big_Name", "../up", "a--b"])
      expect((await one.silo(["skill", "init", name])).stderr).toContain("unsafe_name");
  });

  it("has its SKILL.md regenerated, keeping the author's own text", async () => {
    const project = createProject();
    await project.mustSilo("skill init vault");
    const page = project.read("vault/SKILL.md").replace("name:", "license: MIT\nname:");
    project.write({ "vault/SKILL.md": `${page}\nMy own notes.\n`, "vault/skill.ts": vault() });
    expect((await project.silo("skill docs vault --check")).status).toBe(1);
    await project.mustSilo("skill docs vault");
    expect(project.read("vault/SKILL.md")).toMatch(
      /^---\nlicense: MIT\nname: vault\ndescription: Open the vault.\n---\n.*Knock first.*`--repo` \(string; required\): Where.*My own notes.\n$/s,
    );
    expect(project.read("vault/SKILL.md")).not.toContain("greet");
    await project.mustSilo("skill docs vault --check");
  });
});

describe("silo test", () => {
  const project = createProject({ "vault/skill.ts": vault() });
  const test = (args, VAULT_TOKEN = TOKEN) =>
    project.silo(["test", "vault", ...args, "--json"], { env: { VAULT_TOKEN } });

  it.each([
    [["leak"], 0, { masking: "warn", "missing-secret": "pass" }],
    [["child"], 0, { masking: "warn" }],
    [["shrugs"], 0, { "missing-secret": "warn" }],
    [["throws"], 1, { tool: "fail" }],
    [["says", "--text", '{"cut": '], 1, { output: "fail" }],
    [["says", "--text", "```js\nopen"], 1, { output: "fail" }],
    [["says", "--text", "[a](b)\n```\nx\n```"], 0, { output: "pass", masking: "pass" }],
  ])("judges %j", async (args, status, expected) => {
    const ran = await test(args);
    expect(ran.status).toBe(status);
    expect(statuses(ran.json)).toMatchObject(expected);
    expectNoToken(ran.stdout + ran.stderr);
  });

  it("exits 1 for a secret that the tool needs and lacks, and not for one it does not need", async () => {
    const lacking = await test(["measure"], "");
    expect([lacking.status, lacking.json.result.error.code]).toEqual([1, "SILO_AUTH_REQUIRED"]);
    expect((await test(["shrugs"], "")).status).toBe(1);
    expect((await test(["counts"], "")).status).toBe(0);
    expect(project.read("calls.txt")).toMatch(/^\d+\n$/);
  });

  it("fails a SKILL.md that clients would refuse", async () => {
    project.write({ "vault/SKILL.md": "---\nname: other\ndescription: x\n---\n" });
    expect(statuses((await test(["measure"])).json).manifest).toBe("fail");
  });
});

describe("silo doctor", () => {
  it("names the setting when that is what turned the keychain off", async () => {
    const env = { SILO_KEYCHAIN: "off" };
    expect((await createProject().silo("doctor --json", { env })).json.checks).toContainEqual({
      name: "keychain",
      status: "warn",
      detail: "The keychain cannot be used: SILO_KEYCHAIN is off.",
      fix: "Unset SILO_KEYCHAIN to use it.",
    });
  });

  it("passes a sound project, and gives a fix for each problem", async () => {
    const project = createProject({ "a-file": "" });
    await project.mustSilo("init demo");
    expect(statuses((await project.mustSilo("doctor --json")).json)).toEqual({
      node: "pass",
      "package-manager": "pass",
      esbuild: "pass",
      "type-checker": "pass",
      keychain: "warn",
      cache: "pass",
      project: "pass",
    });
    project.write({ ".silo/environments/demo/index.ts": "const = 1;" });
    const env = {
      SILO_CACHE_DIR: project.path("a-file", "cache"),
      ESBUILD_BINARY_PATH: project.path("a-file"),
    };
    const { status, json } = await project.silo("doctor --json", { env });
    expect(status).toBe(1);
    expect(statuses(json)).toMatchObject({ cache: "fail", project: "fail", esbuild: "fail" });
    for (const check of json.checks) expect("fix" in check).toBe(check.status !== "pass");
  });
});
