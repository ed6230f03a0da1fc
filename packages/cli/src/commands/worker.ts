import { once } from "node:events";
import { WORKER_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand } from "../frame/command.js";
import { required, text } from "../frame/options.js";
import { plain } from "../print/plain.js";
import { field } from "../print/verdict.js";

export const workerCommand = defineCommand({
  name: "worker",
  summary: "Run the rollouts that evals put on a queue",
  examples: [
    ["worker --queue redis://localhost:6379", "Work until stopped"],
    ["worker --queue redis://localhost --concurrency 32 --rate-limit 300/m", "More at once"],
  ],
  flags: {
    queue: required(text("The Redis URL; whoever can write to it can run code here")),
    ...WORKER_OPTIONS,
  },
  interruptible: "until-stopped",
  async run(options, context) {
    const worker = await context.silo.worker({
      ...options,
      onRun: ({ runId, taskId, reward }) =>
        context.note(plain(`${runId}  ${taskId}  ${reward.toFixed(2)}`)),
      onNotice: (notice) => context.note(plain(notice)),
    });
    const { name, queue, concurrency } = worker;
    context.print({ name, queue, concurrency }, () => [
      field("Worker", plain(name)),
      field("Queue", queue),
      field("Concurrency", concurrency),
    ]);
    if (!context.signal.aborted) await once(context.signal, "abort");
    await worker.close();
  },
});
