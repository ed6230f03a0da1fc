// The child process that runs environment code for `silo mcp` and `silo serve`.
import { Worker } from "node:worker_threads";
import { messageOf, stackOf } from "@burn0/silo-core/internal";
import { killGroup } from "@burn0/silo-runner/internal";
import { LiveRuns, toSentError } from "../host/live-runs.js";
import { BEAT_MS, type Question, type Reply } from "../host/messages.js";

// A spinning tool keeps this thread from hearing that the parent was killed, so another looks too.
const ORPHAN_WATCH = `
  const { workerData: parent } = require("node:worker_threads");
  const windows = process.platform === "win32";
  const isGone = () => {
    try { return windows ? !process.kill(parent, 0) : process.ppid !== parent; } catch { return true; }
  };
  const die = () => process.kill(windows ? process.pid : -process.pid, "SIGKILL");
  setInterval(() => isGone() && setTimeout(die, 2000), 250);`;

const [parentPid, toolTimeoutMs] = process.argv.slice(2).map(Number);
const runs = new LiveRuns(toolTimeoutMs as number);
const channel = process.send?.bind(process);
// Libraries that see a channel send messages of their own down it.
process.send = undefined;
const send = (reply: Reply): void => void channel?.(reply, () => {});

function warn(error: unknown): void {
  const text = stackOf(error) ?? messageOf(error);
  process.stderr.write(`warning  Code that was left running threw: ${text}\n`);
}

new Worker(ORPHAN_WATCH, { eval: true, workerData: parentPid, execArgv: [] }).unref();
setInterval(() => send("beat"), BEAT_MS);
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", warn).on("unhandledRejection", warn);
process.on("disconnect", () => {
  void runs
    .endAll({ reason: "interrupted", error: "The server was killed." })
    .then(() => killGroup(process.pid));
});
process.on("message", ({ id, question }: { id: number; question: Question }) => {
  runs
    .answer(question)
    .then((answer) => send({ id, answer }))
    .catch((error: unknown) => send({ id, error: toSentError(error) }));
});
