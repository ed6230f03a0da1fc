// A thread inside each worker. It runs while user code holds the main thread, so it is what
// notices a stuck rollout, and what ends the worker when the parent has been killed.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { killGroup } from "../pool/kill-group.js";
import type { Notice, Stall } from "../pool/messages.js";
import { BEAT_MS, BLAME, KILL_GRACE_MS, now, STALL_MS, VITALS } from "../worker/vitals.js";

const { vitals, parentPid, noticeFd } = workerData as {
  vitals: Float64Array;
  parentPid: number;
  noticeFd: number;
};
const guarded = new Set<number>();
let asking = false;

function report(stall: Stall): void {
  writeSync(noticeFd, `${JSON.stringify({ stall } satisfies Notice)}\n`);
}

function parentIsGone(): boolean {
  if (process.platform !== "win32") return process.ppid !== parentPid;
  try {
    return !process.kill(parentPid, 0);
  } catch {
    return true;
  }
}

/** The inspector interrupts running JavaScript, so this is answered even from inside a loop. */
async function askWhoIsRunning(): Promise<void> {
  asking = true;
  const session = new (await import("node:inspector")).Session();
  session.connectToMainThread();
  const expression = `globalThis[Symbol.for("${BLAME}")]()`;
  session.post("Runtime.evaluate", { expression, returnByValue: true }, (_, reply) => {
    if (reply?.result.value) report(reply.result.value as Stall);
    // Node prints a notice when a process with a session still open ends itself.
    setImmediate(() => {
      session.disconnect();
      asking = false;
    });
  });
}

parentPort?.on("message", (notice: Notice) => {
  if ("guard" in notice) guarded.add(notice.guard);
  else if ("release" in notice) guarded.delete(notice.release);
});

setInterval(() => {
  if (parentIsGone()) for (const pid of [...guarded, process.pid]) killGroup(pid);
  const stalledMs = now() - (vitals[VITALS.beat] as number);
  if (stalledMs < STALL_MS) return;
  // Without an inspector, the test below still ends the worker.
  if (!asking) askWhoIsRunning().catch(() => {});
  // Native code, such as execSync, cannot be interrupted, so nobody is named.
  const overdueMs = now() - (vitals[VITALS.deadline] as number);
  if (Math.min(overdueMs, stalledMs) > 2 * KILL_GRACE_MS) report({});
}, BEAT_MS);
