import type { Executor } from "@burn0/silo-runner";
import type { QueuedEval, QueueOptions } from "./queue-options.js";

const MOST_QUEUED = 16_384;

export type OpenQueue = {
  /** How many rollouts to hand the executor at once. It holds back what there is no room for. */
  concurrency: number;
  /** Call it once the eval is stored and locked. */
  executorFor(queued: QueuedEval): Executor;
  close(): void;
};

/** Connects to the Redis through which workers on other machines run an eval's rollouts. */
export async function openQueue(options: QueueOptions): Promise<OpenQueue> {
  const { connect } = await import("../connect.js");
  const { Submitter } = await import("./submitter.js");
  const connection = await connect(options.address, options.onNotice);
  return {
    concurrency: options.concurrency ?? MOST_QUEUED,
    executorFor: (queued) => new Submitter(connection, { ...options, ...queued }),
    close: () => connection.redis.disconnect(),
  };
}
