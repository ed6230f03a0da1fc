import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createLedger, reasons } from "./testing/ledger.js";

afterAll(removeProjects);

/** Trial 0 misbehaves once trials 1 and 2 are under way. They wait for that, and then finish. */
const amongNeighbours = (fault) => `
  await callTool("add");
  mark(trial);
  const ready = trial === 0 ? ["1", "2"] : ["fault"];
  while (!ready.every((text) => marks().includes(text))) await sleep(10);
  if (trial === 0) { mark("fault"); ${fault} }
  return "done";`;
const starts = (ledger, trial) => ledger.marks().filter((text) => text === String(trial)).length;

describe.concurrent("rollouts that share a worker", () => {
  it("each see a world of their own, and store the same bytes", async () => {
    const ledger = createLedger(
      `await sleep(trial % 3); return (await callTool("add")).output.id;`,
    );
    const runs = await ledger.together(20);
    for (const { result } of runs)
      expect(result).toMatchObject({ passed: true, agentOutput: "INV-1" });
    runs.push(...(await ledger.together(1, { isolation: "process" })));
    for (const file of ["result.json", "state-diff.json", "state-patch.json"]) {
      const texts = runs.map(({ runId }) => ledger.read(`.silo/runs/${runId}/${file}`));
      expect(new Set(texts).size).toBe(1);
    }
  });

  it.each([
    ["exits", "process.exit(1);"],
    ["leaves a rejection", `Promise.reject(new Error("stray"));`],
  ])("carry on when one %s", async (_, fault) => {
    const runs = await createLedger(amongNeighbours(fault)).together(3);
    expect(reasons(runs)).toEqual(["agent_error", "completed", "completed"]);
    expect(runs.flatMap(({ reruns }) => reruns)).toEqual([]);
  });

  it("run again when one spins, and that one does not", async () => {
    const ledger = createLedger(amongNeighbours("for (;;);"));
    const runs = await ledger.together(3, { timeoutMs: 5000 });
    expect(reasons(runs)).toEqual(["timeout", "completed", "completed"]);
    expect([0, 1, 2].map((trial) => starts(ledger, trial))).toEqual([1, 2, 2]);
    expect(ledger.readJson(`.silo/runs/${runs[1].runId}/run.json`).reruns).toEqual([
      "It shared a worker with a rollout that was stuck.",
    ]);
    expect(runs[1].result).toMatchObject({ passed: true, toolCalls: 1 });
    expect(ledger.runIds()).toHaveLength(3);
  });

  it("run again, each alone, when one kills the process", async () => {
    const fault = `process.kill(process.pid, "SIGKILL"); await sleep(50000);`;
    const runs = await createLedger(amongNeighbours(fault)).together(3);
    expect(reasons(runs)).toEqual(["agent_error", "completed", "completed"]);
    expect(runs[2].reruns).toEqual([expect.stringContaining("crashed it")]);
  });

  it("do not time out for want of the thread, though no one holds it for long", async () => {
    const body = `for (let step = 0; step < 10; step++) { work(70); await sleep(1); } return "done";`;
    const runs = await createLedger(body).together(6, { timeoutMs: 3500 });
    expect(reasons(runs)).toEqual(Array(6).fill("completed"));
  });

  it.each([
    ["throws", `throw new Error("left over");`],
    ["spins", "for (;;);"],
    ["kills the process", `process.kill(process.pid, "SIGKILL");`],
  ])("are not blamed when a finished one's timer %s", async (_, fault) => {
    const ledger = createLedger(`
      if (trial === 0) {
        const timer = setInterval(() => {
          if (!marks().includes("next")) return;
          clearInterval(timer); mark("fault"); ${fault}
        }, 10);
      } else for (mark("next"); !marks().includes("fault"); ) await sleep(10);
      return "done";`);
    const runs = await ledger.withPool(async (run) => [await run(0), await run(1)]);
    expect(reasons(runs)).toEqual(["completed", "completed"]);
  });

  it("each get their own verdict when every kind of fault meets in one worker", async () => {
    const ledger = createLedger(`await callTool("add"); await sleep(20);
      if (trial === 1) for (;;);
      if (trial === 2) for (;;) await null;
      if (trial === 3) process.kill(process.pid, "SIGKILL");
      if (trial === 4) await callTool("spin");
      if (trial === 5) await new Promise(() => {});
      return trial === 6 ? "spin the verifier" : "done";`);
    const runs = await ledger.together(8, { timeoutMs: 3000 });
    expect(reasons(runs).join(" ")).toBe(
      "completed timeout timeout agent_error environment_error timeout environment_error completed",
    );
    expect(ledger.runIds()).toHaveLength(8);
  });

  it("are never run twice when the agent asks for a process each", async () => {
    const fault = `process.kill(process.pid, "SIGKILL"); await sleep(50000);`;
    const ledger = createLedger(amongNeighbours(fault), `export const isolation = "process";`);
    const runs = await ledger.together(3);
    expect(reasons(runs)).toEqual(["agent_error", "completed", "completed"]);
    expect([0, 1, 2].map((trial) => starts(ledger, trial))).toEqual([1, 1, 1]);
    expect(ledger.readJson(`.silo/runs/${runs[1].runId}/run.json`).config.isolation).toBe(
      "process",
    );
  });
});
