import fs from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { contextOf, createPayables, HOME } from "../conversations/testing/payables.js";
import { removeProjects } from "../testing/project.js";

afterAll(removeProjects);

const CARELESS = `while ((await callTool("pay_invoice")).isError);`;
const CAREFUL = `
  for (;;) {
    const { output, isError } = await callTool("list_payments");
    if (isError) continue;
    if (output.length > 0) return;
    await callTool("pay_invoice");
  }`;
const RETRY_ONCE = `if ((await callTool("pay_invoice")).isError) await callTool("pay_invoice");`;
const LOST_REPLY = "run --task T --json --faults timeout_after_write=1@pay_invoice";
const fault = (payment) => ({ kind: "timeout_after_write", output: { payment } });

describe.concurrent("--faults", () => {
  it("shows a careless agent paying twice, and replays and regrades it", async () => {
    const project = createPayables(RETRY_ONCE);
    expect((await project.silo("run --task T")).status).toBe(0);
    const { status, json } = await project.silo(LOST_REPLY);
    expect([status, json.failedRequired]).toEqual([1, ["paid once"]]);
    expect(contextOf(json).calls.map((call) => call.fault)).toEqual([fault(1), fault(2)]);
    expect(project.readJson(`.silo/runs/${json.runId}/run.json`).config.faults).toEqual({
      seed: 0,
      rules: [{ kind: "timeout_after_write", rate: 1, tools: ["pay_invoice"] }],
    });
    expect((await project.silo("runs show latest")).stdout).toMatch(
      /Injected fault: timeout_after_write, which hid .*payment.*2/,
    );
    const replayed = await project.silo("replay latest --json");
    expect(replayed.json).toMatchObject({ same: true, steps: 2, verdictCompared: true });

    const source = project.read(`${HOME}/index.js`);
    const lenient = source.replace(
      "final.payments.length === 1",
      "calls[1].fault.output.payment === 2",
    );
    project.write({ [`${HOME}/index.js`]: lenient });
    const regraded = await project.silo("regrade latest --json");
    expect(regraded.json).toMatchObject({ passedBefore: 0, passedAfter: 1 });

    project.write({ [`${HOME}/index.js`]: source.replace("{ payment:", "{ receipt:") });
    expect((await project.silo("replay latest --json")).json.firstDifference.step).toBe(1);
  });

  it("is survived by a careful agent in every trial", async () => {
    const flags = "eval --runs 20 --faults 0.5";
    const passes = async (agent) => {
      const project = createPayables(agent);
      await project.silo(flags);
      return (await project.silo("runs list --json")).json.filter((run) => run.passed).length;
    };
    expect(await passes(CAREFUL)).toBe(20);
    expect(await passes(CARELESS)).toBeLessThan(20);
  });

  it("gives each trial the same faults at any concurrency, and again on replay", async () => {
    const faultsAt = async (more) => {
      const project = createPayables(`for (let n = 0; n < 12; n++) await callTool("pay_invoice");`);
      await project.silo(`eval --runs 4 --faults 0.5 ${more}`);
      expect((await project.silo("replay latest --json")).json.same).toBe(true);
      const entries = fs
        .readdirSync(project.path(".silo/runs"))
        .filter((id) => id.startsWith("run_"))
        .map((id) => [
          project.readJson(`.silo/runs/${id}/run.json`).trial,
          contextOf(project.readJson(`.silo/runs/${id}/result.json`)).calls,
        ]);
      return Object.fromEntries(entries);
    };
    const alone = await faultsAt("--concurrency 1 --fault-seed 5");
    expect(await faultsAt("--concurrency 4 --fault-seed 5")).toEqual(alone);
    expect(await faultsAt("--fault-seed 6")).not.toEqual(alone);
  });

  it("keeps the hidden write of a run whose process died", async () => {
    const project = createPayables(
      `await callTool("pay_invoice"); process.kill(process.pid, "SIGKILL");`,
    );
    const { json } = await project.silo(LOST_REPLY);
    expect([json.terminationReason, json.checks[0].passed]).toEqual(["agent_error", true]);
    expect(contextOf(json).calls[0].fault).toEqual(fault(1));
  });

  it.each([
    ["run --task T --faults 0.1@pay_invoce", 'Did you mean "pay_invoice"'],
    ["eval --faults 0.1@pay_invoce", 'Did you mean "pay_invoice"'],
    ["run --task T --faults often", "needs a rate"],
    ["run --task T --fault-seed 1", "needs --faults"],
  ])("refuses %s", async (command, problem) => {
    const { json } = await createPayables(CARELESS).silo(`${command} --json`);
    expect(json.error).toEqual({
      code: "invalid_option",
      message: expect.stringContaining(problem),
    });
  });
});
