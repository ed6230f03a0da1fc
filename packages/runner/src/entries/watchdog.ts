// A thread inside each child process. It runs while user code holds the main thread, so it is what
// notices stuck code, and what ends the process when the parent has been killed.
import { parentPort, workerData } from "node:worker_threads";
import { killGroup } from "../process/kill-group.js";
import { BEAT_MS, FIND_STUCK, notify, now, SLOT, STALL_MS } from "../process/watchdog-protocol.js";

type Setup = { slots: Float64Array; parentPid: number; graceMs: number; canAsk: boolean };
const { slots, parentPid, graceMs, canAsk } = workerData as Setup;
let guarded: number[] = [];
let asking = false;
let lastBeat: number | undefined;
let stalledMs = 0;

function parentIsGone(): boolean {
  try {
    return process.platform === "win32" ? !process.kill(parentPid, 0) : process.ppid !== parentPid;
  } catch {
    return true;
  }
}

/** The inspector interrupts running JavaScript, so this is answered even from inside a loop. */
async function askWhoIsStuck(): Promise<void> {
  asking = true;
  const session = new (await import("node:inspector")).Session();
  session.connectToMainThread();
  const expression = `globalThis[Symbol.for("${FIND_STUCK}")]()`;
  session.post("Runtime.evaluate", { expression, returnByValue: true }, (_, reply) => {
    if (reply?.result.value) notify({ stall: reply.result.value as object });
    // Node prints a notice when a process with a session still open ends itself.
    setImmediate(() => {
      session.disconnect();
      asking = false;
    });
  });
}

// A notice to a parent that has just gone throws, and this thread must live to end the process.
process.on("uncaughtException", () => {});
parentPort?.on("message", (pids: number[]) => (guarded = pids));

setInterval(() => {
  if (parentIsGone()) setTimeout(() => [...guarded, process.pid].forEach(killGroup), graceMs);
  // Counted in ticks, so that time in which the machine slept is not a stall.
  stalledMs = slots[SLOT.beat] === lastBeat ? stalledMs + BEAT_MS : 0;
  lastBeat = slots[SLOT.beat];
  if (stalledMs < STALL_MS) return;
  // Without an inspector, the test below still ends the process.
  if (canAsk && !asking) askWhoIsStuck().catch(() => {});
  // Native code, such as execSync, cannot be interrupted, so nobody is named.
  const overdueMs = now() - (slots[SLOT.deadline] as number);
  if (Math.min(overdueMs, stalledMs) > (slots[SLOT.longestStall] as number)) notify({ stall: {} });
}, BEAT_MS);
