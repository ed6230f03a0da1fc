import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SiloError } from "@burn0/silo-core";
import type { Executor, Rollout, RunSummary } from "@burn0/silo-runner";
import { newId } from "@burn0/silo-runner/internal";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { type Connection, queueError, settleWithin } from "../connect.js";
import { type Delivery, Mailbox } from "../mailbox.js";
import { liveWorkers } from "../presence.js";
import { checkRelease, type JobData, KEY_PREFIX, QUEUE_NAME, releaseOf } from "../protocol.js";
import { jobIdsFor } from "./job-ids.js";
import { type OutcomeStore, outcomeStore } from "./outcome-store.js";
import { type Shipment, shipPlans } from "./ship-plans.js";
import { planKey } from "../shipped-plan.js";
import type { QueuedEval, QueueOptions } from "./queue-options.js";

const CHECK_MS = 2000;
const TIDY_MS = 3000;
const LEAST_WINDOW = 64;

type Pending = {
  rollout: Rollout;
  jobId: string;
  runId?: string;
  /** Its outcome is being stored. */
  landing?: Promise<void>;
  passedOver?: string;
  /** The last check did not find its job. */
  missed?: boolean;
  resolve(summary: RunSummary): void;
  reject(error: unknown): void;
};

const interruption = (): SiloError => new SiloError("interrupted", "The eval was interrupted.");

/** Queues one eval's rollouts, a window at a time, and stores what comes back. */
export class Submitter implements Executor {
  private readonly options: QueueOptions & QueuedEval;
  private readonly redis: Redis;
  private readonly reader: Redis;
  private readonly queue: Queue<JobData>;
  private readonly mailbox: Mailbox;
  private readonly store: OutcomeStore;
  private readonly shipment: Shipment;
  private readonly jobIdOf: (rollout: Rollout) => string;
  private readonly id = randomUUID().slice(0, 8);
  private readonly backlog: Pending[] = [];
  private readonly queued = new Map<string, Pending>();
  /** Delivered before this process asked, as while the eval lay dead. */
  private readonly early = new Map<string, Delivery>();
  private readonly stopping = new AbortController();
  private window = 0;
  private hadWorkers = true;
  private failed = false;
  private isDraining = false;
  private resumable: boolean;

  constructor({ bullmq, redis }: Connection, options: QueueOptions & QueuedEval) {
    this.options = options;
    this.resumable = options.resumed;
    this.shipment = shipPlans(options.plans);
    this.jobIdOf = jobIdsFor(options.root, options.evalId);
    this.mailbox = new Mailbox(redis, options.evalId);
    this.store = outcomeStore(this.mailbox, this.id);
    this.redis = redis;
    this.reader = redis.duplicate().on("error", () => {});
    this.queue = new bullmq.Queue<JobData>(QUEUE_NAME, {
      connection: redis,
      prefix: KEY_PREFIX,
      streams: { events: { maxLen: 10 } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    // Whatever matters also fails the command that met it.
    this.queue.on("error", () => {});
    this.watch(this.supervise());
    this.watch(this.collect());
  }

  run(rollout: Rollout): Promise<RunSummary> {
    if (this.stopping.signal.aborted) return Promise.reject(interruption());
    return new Promise((resolve, reject) => {
      this.backlog.push({ rollout, jobId: this.jobIdOf(rollout), resolve, reject });
      this.fill();
    });
  }

  interrupt(): void {
    this.stop(interruption());
  }

  drain(): void {
    if (this.isDraining) return;
    this.isDraining = true;
    for (const pending of this.backlog.splice(0)) pending.reject(interruption());
    for (const pending of this.queued.values()) this.watch(this.takeBack(pending));
  }

  async close(): Promise<void> {
    // A drained eval may have outcomes in Redis from before a resume, which the next one needs.
    const finished = !this.stopping.signal.aborted && !this.isDraining;
    this.interrupt();
    this.reader.disconnect();
    await settleWithin(TIDY_MS + 2 * this.queued.size, this.tidy(finished));
    await settleWithin(TIDY_MS, this.queue.close());
  }

  private stop(error: SiloError): void {
    this.stopping.abort();
    for (const pending of [...this.backlog.splice(0), ...this.queued.values()]) {
      const reject = (): void => pending.reject(error);
      // A run that is about to be on disk still belongs in the report.
      if (pending.landing) void settleWithin(TIDY_MS, pending.landing).then(reject);
      else reject();
    }
  }

  private watch(work: Promise<void>): void {
    work.catch((error: unknown) => {
      if (this.stopping.signal.aborted) return;
      this.failed = true;
      this.stop(queueError(this.options.address, error));
    });
  }

  /** Takes back a job that no worker has started. */
  private async takeBack(pending: Pending): Promise<void> {
    if (!(await this.mailbox.withdraw(pending.jobId))) return;
    await this.queue.remove(pending.jobId);
    this.giveUp(pending);
  }

  private giveUp(pending: Pending): void {
    this.queued.delete(pending.jobId);
    pending.reject(interruption());
  }

  /** What workers have started is left for a resume to collect. The rest is taken back. */
  private async tidy(finished: boolean): Promise<void> {
    await Promise.all([...this.queued.values()].map((pending) => this.takeBack(pending)));
    const isOver = finished || (this.failed && !this.resumable);
    if (isOver || !(await this.mailbox.hasTickets())) await this.mailbox.remove();
    await this.redis.unlink(this.queue.toKey("events"));
  }

  private fill(): void {
    while (this.queued.size < this.window) {
      const pending = this.backlog.shift();
      if (!pending) return;
      this.queued.set(pending.jobId, pending);
      const delivery = this.early.get(pending.jobId);
      if (delivery) this.receive(delivery);
      else this.watch(this.submit(pending));
    }
  }

  /** Safe to repeat: BullMQ ignores an id that it holds, and a ticket gets one outcome. */
  private async submit(pending: Pending): Promise<void> {
    const { rollout, jobId } = pending;
    if (this.isDraining) return this.giveUp(pending);
    if (!(await this.mailbox.open(jobId)) || this.stopping.signal.aborted) return;
    const data: JobData = {
      ...releaseOf(this.options.version),
      evalId: this.options.evalId,
      plan: this.shipment.plans.get(planKey(rollout.plan)) as string,
      variant: rollout.variant,
      trial: rollout.trial,
      // Made here, so that a worker's clock has no say in the order of runs.
      runId: (pending.runId ??= newId("run")),
      submitter: this.id,
    };
    await this.queue.add("rollout", data, { jobId });
  }

  private async supervise(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const slots = await this.countSlots();
      await this.ship();
      const { concurrency, hasBudget } = this.options;
      this.window = concurrency ?? (hasBudget ? slots : Math.max(LEAST_WINDOW, 2 * slots));
      this.fill();
      await sleep(CHECK_MS, undefined, { signal });
      await this.reconcile();
    }
  }

  private async countSlots(): Promise<number> {
    const { version, address, onNotice } = this.options;
    const workers = await liveWorkers(this.redis);
    for (const worker of workers) checkRelease(releaseOf(version), worker, worker.name);
    if (this.hadWorkers && workers.length === 0) {
      onNotice(`No workers yet. Waiting for one: npx @burn0/silo worker --queue ${address.label}`);
    }
    this.hadWorkers = workers.length > 0;
    return workers.reduce((sum, worker) => sum + worker.concurrency, 0);
  }

  /** Sends what Redis lacks: all of it at first, and again only if Redis loses it. */
  private async ship(): Promise<void> {
    const there = new Set(await this.mailbox.blobHashes());
    for (const [hash, bytes] of this.shipment.blobs) {
      if (there.has(hash) || this.stopping.signal.aborted) continue;
      await this.mailbox.putBlob(hash, await bytes);
    }
    await this.mailbox.keep();
  }

  /** Queues again what has neither a job nor an outcome, as after Redis lost its last writes. */
  private async reconcile(): Promise<void> {
    const jobs = new Set(await this.queue.getRanges(["wait", "active"], 0, -1));
    if (this.stopping.signal.aborted) return;
    for (const pending of this.queued.values()) {
      const missing = !jobs.has(pending.jobId) && !pending.landing;
      // Once is usual, for an outcome that is on its way.
      if (missing && pending.missed) this.watch(this.submit(pending));
      pending.missed = missing;
    }
  }

  private async collect(): Promise<void> {
    let after = "0";
    for (;;) {
      const deliveries = await this.mailbox.read(this.reader, after);
      if (this.stopping.signal.aborted) return;
      // After a silence it reads from the start, since a restarted Redis may give earlier ids.
      after = deliveries.at(-1)?.entryId ?? "0";
      for (const delivery of deliveries) this.receive(delivery);
    }
  }

  private receive(delivery: Delivery): void {
    const pending = this.queued.get(delivery.jobId);
    if (!pending) return void this.early.set(delivery.jobId, delivery);
    this.early.delete(delivery.jobId);
    if (pending.landing || pending.passedOver === delivery.entryId) return;
    this.watch((pending.landing = this.land(pending, delivery)));
  }

  private async land(pending: Pending, delivery: Delivery): Promise<void> {
    // A run that the disk has no room for stays in Redis, for a resume to store.
    const { run, error, ticket } = await this.store(pending.rollout, delivery.bytes);
    this.watch(this.mailbox.close(delivery, ticket));
    if (error) throw error;
    if (!run) {
      // Read again before Redis has dropped it, the failure would close the new ticket too.
      pending.passedOver = delivery.entryId;
      pending.landing = undefined;
      if (!this.stopping.signal.aborted) await this.submit(pending);
      return;
    }
    this.resumable = true;
    this.queued.delete(pending.jobId);
    pending.resolve(run);
    this.fill();
  }
}
