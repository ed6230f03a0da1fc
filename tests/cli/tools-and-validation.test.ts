import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";

afterAll(removeProjects);

describe("tool call", () => {
  const project = createProject({
    ".silo/environments/counter/silo.environment.json": {
      name: "counter",
      entrypoint: "./index.ts",
    },
    ".silo/environments/counter/index.ts": `
      import { bindTools as bind, defineTool, integer, object } from "@burn0/silo";
      console.log("loading");
      setInterval(() => {}, 1000);
      const tools = [
        defineTool({ name: "raise", description: "Raise\\n it.", inputSchema: object({ by: integer("How much") }),
          run: (state, { by }) => (state.count += by) }),
        defineTool({ name: "crash", description: "Crash.", inputSchema: object({}),
          run: (state) => state.absent.field }),
      ];
      export const createState = () => ({ count: 1 });
      export const bindTools = (state) => bind(state, tools);
      export const verifiers = [];`,
  });

  it("keeps logs off stdout, and exits with a timer left running", async () => {
    const { status, stdout, stderr } = await project.silo("tool list");
    expect([status, stdout]).toEqual([0, "raise  Raise it.\ncrash  Crash.\n"]);
    expect(stderr).toContain("loading");
  });

  it("starts from a fresh world each time, and shows the change", async () => {
    const { stdout, stderr } = await project.mustSilo('tool call raise --input {"by":2}');
    expect(stdout).toBe("3\n");
    expect(stderr).toContain("replace  /count  3");
    expect((await project.silo('tool call raise --input {"by":2} --json')).json).toEqual({
      output: 3,
      isError: false,
      patch: [{ op: "replace", path: "/count", value: 3 }],
    });
  });

  it("exits 1 on a refusal or a crash, and 2 on a mistyped name", async () => {
    const refused = await project.silo("tool call raise");
    expect([refused.status, refused.json.code]).toEqual([1, "invalid_input"]);
    const crashed = await project.silo("tool call crash");
    expect([crashed.status, crashed.json.code]).toEqual([1, "internal_error"]);
    expect(crashed.stderr).toContain("index.ts");
    const mistyped = await project.silo("tool call rase");
    expect(mistyped.status).toBe(2);
    expect(mistyped.stderr).toMatch(/error {2}tool_not_found .*Did you mean raise/);
  });
});

describe("the CRM", () => {
  const project = createProject();
  beforeAll(async () => {
    project.linkSilo();
    await project.mustSilo("init demo --template crm");
  });

  it("validates", async () => {
    expect((await project.mustSilo("env validate")).stdout).toBe(
      "OK  demo  data=9 tasks=6 tools=42 verifiers=6\n",
    );
    expect((await project.silo("env validate --env demo --json")).json).toEqual({
      environment: "demo",
      ok: true,
      findings: [],
      counts: { data: 9, tasks: 6, tools: 42, verifiers: 6 },
    });
  });

  it("reports a missing environment as a finding", async () => {
    const { status, json } = await project.silo("env validate --env dmeo --json");
    expect(status).toBe(1);
    expect(json).toMatchObject({ ok: false, findings: [{ code: "environment_not_found" }] });
  });

  it("counts new stubs, and fails on a second verifier for one task", async () => {
    await project.mustSilo("tool add merge_leads");
    await project.mustSilo("verifier add VER-007 --task TASK-001 --name Second");
    expect((await project.silo("verifier list")).stdout).toContain("VER-007  TASK-001  Second\n");
    const { status, stdout } = await project.silo("env validate");
    expect(status).toBe(1);
    expect(stdout).toContain(
      'ERROR  verifier_task_mismatch  Verifier "VER-007" claims task "TASK-001", but that task is graded by "VER-001".\n',
    );
    expect(stdout).toMatch(/\nFAILED demo {2}data=9 tasks=6 tools=43 verifiers=7\n$/);
  });
});
