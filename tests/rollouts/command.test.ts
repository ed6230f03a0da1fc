import { spawnSync } from "node:child_process";
import { afterAll, describe, expect, it, vi } from "vitest";
import { removeProjects, SILO_BIN } from "../testing/project.js";
import { run } from "../testing/run.js";
import { createLedger } from "./testing/ledger.js";

afterAll(removeProjects);

const RUN = "run --task T --json";
const ADD = `await callTool("add");`;
const WAYS_TO_WAIT = [
  ["waits", "await new Promise(() => {});"],
  ["spins", "for (;;);"],
];

// A process that nobody has reaped yet still answers a signal, so its state is read instead.
const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);

describe.concurrent("silo run", () => {
  it("keeps a key that the agent's error quotes out of the run", async () => {
    const ledger = createLedger("throw new Error(`Bad key ${process.env.ACME_API_KEY}`);");
    ledger.write({ ".env": "ACME_API_KEY=ak-0123456789\n" });
    const { json } = await ledger.silo(RUN);
    expect(json.error).toBe("Bad key ***");
    const trace = ledger.read(`.silo/runs/${json.runId}/trace.jsonl`);
    expect(trace).toContain("Error: Bad key ***");
    expect(trace).not.toContain("ak-0123456789");
  });

  it("exits despite leftover timers, and sends the agent's logs to stderr", async () => {
    const ledger = createLedger(
      `${ADD} setInterval(() => {}, 10); console.log("thinking"); return "ok\\ud83d";`,
    );
    const { status, json, stderr } = await ledger.silo(RUN);
    expect(status).toBe(0);
    expect(stderr).toContain("thinking");
    expect(ledger.readJson(`.silo/runs/${json.runId}/result.json`).agentOutput).toBe("ok\ud83d");
  });

  it("warns the author of a tool's bug, with its place in the source", async () => {
    const ledger = createLedger(`return (await callTool("bug")).output.code;`);
    const { status, json, stderr } = await ledger.silo(RUN);
    expect([status, json.agentOutput]).toEqual([1, "internal_error"]);
    expect(stderr).toMatch(/The tool bug has a bug.*index\.ts:\d+/);
  });
});

describe.concurrent.skipIf(process.platform === "win32")("silo run, cut short", () => {
  it.each(WAYS_TO_WAIT)("records interrupted on Ctrl-C while the agent %s", async (_, wait) => {
    const ledger = createLedger(`${ADD} fs.writeSync(2, "ready\\n"); ${wait}`);
    const running = ledger.spawn(RUN);
    await running.waitFor(/ready/);
    running.child.kill("SIGINT");
    const { status, json } = await running.finished;
    expect(status).toBe(130);
    expect(json).toMatchObject({ terminationReason: "interrupted", passed: false, toolCalls: 1 });
  });

  it.each(WAYS_TO_WAIT)("leaves no process after kill -9 while the agent %s", async (_, wait) => {
    const ledger = createLedger(`${ADD}
      const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 100000)"]);
      fs.writeSync(2, "pids " + process.pid + " " + child.pid + "\\n"); ${wait}`);
    const running = ledger.spawn(RUN);
    const pids = (await running.waitFor(/pids (\d+) (\d+)\n/)).slice(1);
    expect(pids.filter(isRunning)).toEqual(pids);
    running.child.kill("SIGKILL");
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), {
      timeout: 30_000,
      interval: 200,
    });
    expect(ledger.events().map(({ type }) => type)).toEqual([
      "run_start",
      "tool_call",
      "tool_result",
    ]);
  });

  it("says that the disk is full, and stores no verdict", async () => {
    const ledger = createLedger(`await callTool("add", { note: "x".repeat(3e6) });`);
    const limited = ["-c", 'ulimit -f 1000; exec "$@"', "sh", process.execPath, SILO_BIN];
    const { code, stdout } = await run("sh", [...limited, ...RUN.split(" ")], { cwd: ledger.dir });
    expect([code, JSON.parse(stdout).error.code]).toEqual([2, "disk_full"]);
    expect(ledger.exists(`.silo/runs/${ledger.runIds()[0]}/result.json`)).toBe(false);
    expect(ledger.events().map(({ type }) => type)).toEqual(["run_start"]);
  });
});
