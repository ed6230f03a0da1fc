import { afterAll, describe, expect, it } from "vitest";
import { removeProjects } from "../testing/project.js";
import { createLedger } from "./testing/ledger.js";

afterAll(removeProjects);

const ADD = `await callTool("add");`;
const BLOCK = `execSync(JSON.stringify(process.execPath) + ' -e "setTimeout(() => {}, 60000)"');`;

async function runAfterAdding(body, timeoutMs) {
  const ledger = createLedger(ADD + body);
  const [run] = await ledger.together(1, { timeoutMs });
  const events = ledger.events();
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index));
  expect(events.slice(-2).map(({ type }) => type)).toEqual(["run_end", "verifier_result"]);
  expect(ledger.readJson(`.silo/runs/${run.runId}/state-patch.json`)).toEqual([
    { op: "add", path: "/invoices/INV-1", value: { id: "INV-1" } },
  ]);
  expect(run.reruns).toEqual([]);
  return run.result;
}

describe.concurrent("a rollout ends, with its earlier calls kept", () => {
  it.each([
    ["awaits for ever", "await new Promise(() => {});"],
    ["spins", "for (;;);"],
    ["spins through microtasks", "for (;;) await null;"],
    ["blocks in native code", BLOCK],
  ])("as a graded timeout when the agent %s", async (_, body) => {
    expect(await runAfterAdding(body, 2000)).toMatchObject({
      terminationReason: "timeout",
      error: "The agent did not finish within 2000 ms.",
      passed: true,
    });
  });

  it.each([
    ["throws", `throw new Error("lost");`, "lost"],
    ["exits", "process.exit(0);", "process.exit(0)"],
    ["hides its exit", "try { process.exit(1); } catch {} return 'ok';", "process.exit(1)"],
    ["leaves a rejection", `Promise.reject(new Error("stray")); return "ok";`, "stray"],
    [
      "throws in a timer",
      `setTimeout(() => { throw new Error("late"); }); await sleep(50000);`,
      "late",
    ],
    ["aborts", "process.abort();", "crashed its process"],
    [
      "is killed",
      `process.kill(process.pid, "SIGKILL"); await sleep(50000);`,
      "crashed its process",
    ],
    ["answers with a cycle", "const a = {}; a.a = a; return { output: a };", "circular"],
  ])("as a graded agent_error when the agent %s", async (_, body, error) => {
    expect(await runAfterAdding(body, 60_000)).toMatchObject({
      terminationReason: "agent_error",
      error: expect.stringContaining(error),
      passed: true,
    });
  });

  it.each([
    ["a tool spins", `await callTool("spin");`, "The tool spin never returned."],
    ["a tool hangs", `await callTool("hang");`, "The tool hang never returned."],
    ["a tool exits", `await callTool("exit");`, "process.exit(3)"],
    ["the verifier spins", `return "spin the verifier";`, "The verifier V never returned."],
    ["a rule spins", `return "spin a rule";`, "The rule loops never returned."],
    ["the verifier hangs", `return "hang the verifier";`, "did not return"],
  ])("as environment_error when %s", async (_, body, error) => {
    expect(await runAfterAdding(body, 3000)).toMatchObject({
      terminationReason: "environment_error",
      error: expect.stringContaining(error),
      passed: false,
    });
  });

  it("with the agent's own ending in the trace, when the verifier crashes its process", async () => {
    const crash = `verifiers[0].check = () => process.kill(process.pid, "SIGKILL");`;
    const ledger = createLedger(`throw new Error("lost");`, "", crash);
    const [{ result }] = await ledger.together(1);
    const error = expect.stringContaining("The verifier V crashed its process");
    expect(result).toMatchObject({ terminationReason: "environment_error", error });
    expect(ledger.events().slice(1)).toMatchObject([
      { type: "run_end", terminationReason: "agent_error", error: "lost" },
      { type: "verifier_result", error },
    ]);
  });

  it("as max_tool_calls when the agent catches the limit and goes on", async () => {
    const body = `for (;;) try { await callTool("none"); } catch {}`;
    expect(await runAfterAdding(body, 60_000)).toMatchObject({
      terminationReason: "max_tool_calls",
      toolCalls: 100,
    });
  });

  it("as max_tool_calls when the agent catches the limit and then spins", async () => {
    const body = `try { for (;;) await callTool("none"); } catch { for (;;); }`;
    expect(await runAfterAdding(body, 3000)).toMatchObject({
      terminationReason: "max_tool_calls",
      error: "The agent reached the limit of 100 tool calls.",
    });
  });

  it("as completed, ignoring a call made after the agent returned", async () => {
    const body = `setImmediate(() => callTool("add")); return "done";`;
    expect(await runAfterAdding(body, 60_000)).toMatchObject({
      terminationReason: "completed",
      toolCalls: 1,
    });
  });

  it("as it had ended, when the agent's leftovers spin during grading", async () => {
    const slowGrading = `const grade = verifiers[0].check;
      verifiers[0].check = async (...args) => { await globalThis.grading?.(); return grade(...args); };`;
    const body = `${ADD} const grading = new Promise((go) => (globalThis.grading = () => (go(), sleep(100))));
      grading.then(() => { for (;;); }); return "done";`;
    const [{ result }] = await createLedger(body, "", slowGrading).together(1, { timeoutMs: 3000 });
    expect(result).toMatchObject({
      terminationReason: "completed",
      agentOutput: "done",
      error: null,
    });
  });
});
