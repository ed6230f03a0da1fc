import { randomUUID } from "node:crypto";
import { accessSync, constants } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { isSiloError } from "@burn0/silo-core";
import { connect, queueError, settleWithin } from "../connect.js";
import { Mailbox } from "../mailbox.js";
import { announce, isHolding, leave } from "../presence.js";
import { type JobData, KEY_PREFIX, QUEUE_NAME, releaseOf } from "../protocol.js";
import { doJob } from "./do-job.js";
import type { QueueWorker, WorkerSetup } from "./worker-setup.js";
import { Workspace } from "./workspace.js";
import { createWorkspaces } from "./workspaces.js";

const TIDY_MS = 2000;

export async function takeJobs(setup: WorkerSetup): Promise<QueueWorker> {
  const { address, concurrency, lostAfterMs, onRun, onNotice } = setup;
  // With no scratch folder, it would take jobs and have no way to answer them.
  accessSync(tmpdir(), constants.W_OK);
  const { bullmq, redis } = await connect(address, onNotice);
  const worker = { id: randomUUID().slice(-12), name: `${hostname()}:${process.pid}` };
  const workspaces = createWorkspaces((id) => new Workspace(new Mailbox(redis, id), setup));
  const holding = new Map<string, Promise<void>>();
  const isUp = (): boolean => redis.status === "ready";

  let lastWarning = "";
  const warn = (thrown: unknown): void => {
    const { message } = queueError(address, thrown);
    // A lost connection has been announced, and one fault tends to fail many jobs.
    if (isUp() && message !== lastWarning) onNotice(message);
    lastWarning = message;
  };

  const work = async (jobId: string, data: JobData): Promise<void> => {
    const isHeldBy = (id: string): Promise<boolean> => isHolding(redis, id, jobId);
    const end = await workspaces.use(data.evalId, (workspace) =>
      doJob({ jobId, data, workspace, setup, worker, isHeldBy }),
    );
    if (isSiloError(end)) warn(end);
    else if (end) onRun(end);
  };
  // After an outage BullMQ may hand over a job that is still running here.
  const take = ({ id = "", data }: { id?: string; data: JobData }): Promise<void> => {
    const working = holding.get(id) ?? work(id, data).finally(() => holding.delete(id));
    holding.set(id, working);
    return working;
  };

  const presence = { ...releaseOf(setup.silo.version), name: worker.name, concurrency };
  const beat = (): Promise<void> =>
    announce(redis, worker.id, presence, [...holding.keys()], lostAfterMs);
  await beat().catch((error: unknown) => {
    redis.disconnect();
    throw queueError(address, error);
  });
  const beatIfUp = (): void => void (isUp() && beat().catch(warn));
  const heart = setInterval(beatIfUp, lostAfterMs / 4);
  redis.on("ready", beatIfUp);

  const jobs = new bullmq.Worker<JobData, void>(QUEUE_NAME, take, {
    connection: redis,
    prefix: KEY_PREFIX,
    concurrency,
    limiter: setup.rateLimit,
    lockDuration: lostAfterMs,
    stalledInterval: Math.ceil(lostAfterMs / 4),
    // Tickets count the starts, and end a rollout that keeps losing its worker with a run.
    maxStalledCount: 1_000_000,
    runRetryDelay: 1000,
  });
  jobs.on("error", warn).on("failed", (_, error) => warn(error));

  const close = async (): Promise<void> => {
    if (holding.size > 0) onNotice(`Finishing ${holding.size} under way, and taking no more.`);
    // BullMQ would wait for ever on a Redis that is gone, even with nothing to deliver.
    const closed = jobs.close(!isUp());
    do {
      await Promise.allSettled(holding.values());
      await settleWithin(TIDY_MS, closed);
    } while (holding.size > 0);
    clearInterval(heart);
    redis.off("ready", beatIfUp);
    await Promise.all([settleWithin(TIDY_MS, leave(redis, worker.id)), workspaces.close()]);
    redis.disconnect();
  };
  let closing: Promise<void> | undefined;
  return {
    name: worker.name,
    queue: address.label,
    concurrency,
    close: () => (closing ??= close()),
  };
}
