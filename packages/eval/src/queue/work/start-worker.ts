import type { QueueWorker, WorkerSetup } from "./worker-setup.js";

/** Resolves once it is taking rollouts from the queue. */
export async function startWorker(setup: WorkerSetup): Promise<QueueWorker> {
  return (await import("./take-jobs.js")).takeJobs(setup);
}
