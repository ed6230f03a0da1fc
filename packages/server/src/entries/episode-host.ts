// The child process that runs environment code for `silo mcp` and `silo serve`.
import { Parent, warnOfStrayError } from "@burn0/silo-runner/internal";
import { LiveRuns } from "../host/live-runs.js";
import type { Question } from "../host/messages.js";

const parent: Parent<never, Question> = new Parent({
  answer: (question) => runs.answer(question).finally(() => parent.limitStalls(toolTimeoutMs)),
  errorCode: "environment_crashed",
  onOrphaned: () => runs.endAll({ reason: "interrupted", error: "The server was killed." }),
});
const [loadMs, toolTimeoutMs] = parent.args.map(Number) as [number, number];
const runs = new LiveRuns(toolTimeoutMs);
parent.limitStalls(loadMs);
process.on("uncaughtException", warnOfStrayError).on("unhandledRejection", warnOfStrayError);
