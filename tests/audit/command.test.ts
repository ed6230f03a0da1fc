import { readFileSync } from "node:fs";
import { readAudit } from "@burn0/silo-eval";
import { afterAll, describe, expect, it } from "vitest";
import { createProject, removeProjects } from "../testing/project.js";
import { endStateFindings } from "./testing/end-state.js";
import { createShop } from "./testing/shop.js";
import { IS_GOLD, ONLY_CUS_2, PROMOTE } from "./testing/tasks.js";

const SOUND = { ...PROMOTE, verifier: `return [${IS_GOLD}, ${ONLY_CUS_2}];` };
const IDLE = {
  instruction: "Wait.",
  solution: "",
  verifier: `return [check("same", unchanged(final, initial))];`,
};
const codesOf = (report) => endStateFindings(report).map(({ taskId, code }) => `${taskId} ${code}`);

afterAll(removeProjects);

describe("waivers", { timeout: 60_000 }, () => {
  it("set a finding aside, and show its reason as text", async () => {
    const waivers = [{ code: "passes_doing_nothing", reason: "Waiting is the task.\u001b[2J" }];
    const { status, stdout } = await createShop({ T: { ...IDLE, task: { waivers } } }).silo(
      "env audit",
    );
    expect(stdout).toContain("WAIVED  passes_doing_nothing  T");
    expect(stdout).toContain("Reason: Waiting is the task.\\u001b[2J");
    expect(stdout).toContain("errors=0 warnings=0 waived=1");
    expect(status).toBe(0);
  });

  it("are reported when malformed or unused, and then waive nothing", async () => {
    const { json } = await createShop({
      A: { ...IDLE, task: { waivers: [{ code: "passes_doing_nothing", reason: " " }] } },
      B: { ...SOUND, task: { waivers: [{ code: "passes_doing_nothin", reason: "Why." }] } },
      C: { ...SOUND, task: { waivers: "all" } },
      D: { ...SOUND, task: { waivers: [{ code: "nondeterministic", reason: "Why." }] } },
    }).silo("env audit --json");
    expect(codesOf(json)).toEqual([
      "A passes_doing_nothing",
      "A waiver_invalid",
      "B waiver_invalid",
      "C waiver_invalid",
      "D waiver_unused",
    ]);
    expect(endStateFindings(json)[2].message).toContain('Did you mean "passes_doing_nothing"?');
  });
});

describe("code that breaks", { timeout: 90_000 }, () => {
  it("is a finding in a solution, and the other tasks are still audited", async () => {
    const { json } = await createShop({
      broken: { ...SOUND, solution: "const = ;" },
      exits: { ...SOUND, solution: "process.exit(3);" },
      rejects: { ...SOUND, solution: `Promise.reject(new Error("Stray.")); ${SOUND.solution}` },
      sound: SOUND,
      spins: { ...SOUND, solution: `await call("odd", { how: "spin" });` },
      waits: { ...SOUND, solution: "await new Promise(() => {});" },
    }).silo("env audit --json --timeout-ms 1s");
    expect(codesOf(json)).toEqual(
      ["broken", "exits", "rejects", "spins", "waits"].map((id) => `${id} solution_fails`),
    );
    expect(json.tasks[3]).toMatchObject({ taskId: "sound", solutionReward: 1 });
  });

  it("is an error that names the task and the probe in a verifier", async () => {
    const verifier = `while (reply === "Done."); ${SOUND.verifier}`;
    const { status, json } = await createShop({ T: { ...SOUND, verifier } }).silo(
      "env audit --json --timeout-ms 500",
    );
    expect([status, json.error.code]).toEqual([2, "timed_out"]);
    expect(json.error.message).toContain("The audit of T stopped while grading a bare_claim probe");
  });
});

describe("the command", { timeout: 60_000 }, () => {
  it("exits 0 on a warning, and prints its fix and a run that opens", async () => {
    const project = createShop({ T: { ...PROMOTE, verifier: `return [${IS_GOLD}];` } });
    const { stdout } = await project.mustSilo("env audit");
    expect(stdout).toMatch(/WARNING {2}ignores_collateral_damage {2}T\n.*\n {2}Fix: .*onlyChanged/);
    const [, show] = /See: npx @burn0\/silo (.*)/.exec(stdout);
    expect((await project.mustSilo(show)).stdout).toContain("audit_edit_world");
  });

  it("stores no run when it finds nothing", async () => {
    const project = createShop({
      T: {
        ...PROMOTE,
        verifier: `const allowed = { customers: { ids: ["CUS-2"], fields: ["tier"] }, diary: true };
          return [${IS_GOLD}, silo.onlyTouches("own", allowed)];`,
      },
    });
    await project.mustSilo("env audit");
    expect(project.exists(".silo/runs")).toBe(false);
  });

  it("refuses an unknown task", async () => {
    const { status, json } = await createShop({ T1: SOUND }).silo("env audit --json --task T2");
    expect([status, json.error.code]).toEqual([2, "task_not_found"]);
  });
});

describe("a stored report", () => {
  const fixture = readFileSync(new URL("fixtures/audit-v1.json", import.meta.url), "utf8");
  const read = (text) => readAudit(createProject({ ".silo/audits/demo.json": text }).dir, "demo");

  it("of version 1 is read", () => {
    expect(codesOf(read(fixture))).toEqual([
      "TASK-001 passes_answer_spam",
      "TASK-001 ignores_collateral_damage",
    ]);
  });

  it("of another version is refused, and a missing one is undefined", () => {
    expect(() => read({ ...JSON.parse(fixture), formatVersion: 2 })).toThrow("newer Silo");
    expect(readAudit(createProject().dir, "demo")).toBeUndefined();
  });
});
