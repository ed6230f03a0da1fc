import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SiloError } from "@burn0/silo-core";
import { stuckAfterMs } from "@burn0/silo-core/internal";
import { entryPath } from "../entry-path.js";
import { agentKey, environmentKey } from "../load-keys.js";
import { blame } from "../process/blame.js";
import { type Death, NodeProcess } from "../process/node-process.js";
import type { Executor, Rollout, RolloutPlan, RunSummary } from "../rollout.js";
import { runDirOf } from "../runs/find-runs.js";
import { readRun, summaryOf } from "../runs/read-run.js";
import { newId } from "../runs/run-id.js";
import { loadFailure } from "./load-failure.js";
import { interruption, type Recovery, type Reply, type Request } from "./messages.js";

// By default a busy worker holds 100 MB of garbage. Any V8 flag makes Node start about 20 ms
// slower, so only workers that will run many rollouts get these.
const LEAN_HEAP = ["--max-semi-space-size=8", "--heap-growing-percent=50"];
const INTERRUPT_GRACE_MS = 1000;
/** How many suspects may run at once, each in a process of its own. */
const MOST_SUSPECTS = 16;
const MOST_DEATHS = 6;

export type PoolOptions = {
  /** The working directory of agents and environments. */
  cwd?: string;
  /** Their environment variables. The default is this process's. */
  env?: Record<string, string | undefined>;
  /** How many shared workers there may be. The default is one for each core. */
  workers?: number;
};

type Job = Rollout & {
  runId: string;
  reruns: string[];
  deaths: number;
  /** It runs in a worker of its own, to keep it from harming others or being harmed. */
  alone: boolean;
  recovery?: Recovery;
  resolve(summary: RunSummary): void;
  reject(error: unknown): void;
};

type Worker = {
  process: NodeProcess<Request>;
  jobs: Map<number, Job>;
  plans: WeakMap<RolloutPlan, number>;
  /** How many rollouts it has been sent. */
  served: number;
  /** Whether it was short of CPU when it last replied. */
  busy?: boolean;
  kind: "shared" | "suspect" | "own";
};

/** Runs rollouts in child processes, many to a process unless the agent asks for its own. */
class Pool implements Executor {
  private readonly options: PoolOptions;
  private readonly workers = new Set<Worker>();
  private readonly suspects: Job[] = [];
  private readonly wantProcess = new Set<string>();
  private nextId = 1;
  private interrupted = false;
  private closed = false;

  constructor(options: PoolOptions) {
    this.options = options;
  }

  run({ plan, variant, trial, runId = newId("run") }: Rollout): Promise<RunSummary> {
    return new Promise((resolve, reject) => {
      const rollout = { plan, variant, trial, runId };
      this.place({ reruns: [], deaths: 0, alone: false, resolve, reject, ...rollout });
    });
  }

  interrupt(): void {
    if (this.interrupted) return;
    this.interrupted = true;
    for (const job of this.suspects.splice(0)) this.place(job);
    for (const { process } of this.workers) {
      process.tell({ type: "interrupt" });
      process.killAfter(INTERRUPT_GRACE_MS);
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const job of this.suspects.splice(0)) job.reject(interruption());
    await Promise.all([...this.workers].map(({ process }) => process.close()));
  }

  private place(job: Job): void {
    if (this.closed || (this.interrupted && !job.recovery)) return job.reject(interruption());
    const { config } = job.plan;
    const own = config.isolation === "process" || this.wantProcess.has(agentKey(job.plan));
    if (own && !job.recovery) return this.dispatch(job, this.start("own"));
    if (!job.alone && !this.interrupted) return this.dispatch(job, this.sharedWorker(job));
    if (this.ofKind("suspect").length >= MOST_SUSPECTS) this.suspects.push(job);
    else this.dispatch(job, this.start("suspect"));
  }

  private ofKind(kind: Worker["kind"]): Worker[] {
    return [...this.workers].filter((worker) => worker.kind === kind);
  }

  private sharedWorker({ plan }: Job): Worker {
    const lean = plan.evalId !== undefined;
    const shared = this.ofKind("shared").sort((a, b) => a.jobs.size - b.jobs.size);
    const [idlest] = shared;
    if (!idlest) return this.start("shared", lean);
    if (idlest.jobs.size === 0) return idlest;
    // Each worker holds a copy of the seed, and rollouts that only wait gain nothing from another.
    const short = shared.every((worker) => worker.busy);
    return short && shared.length < (this.options.workers ?? availableParallelism())
      ? this.start("shared", lean)
      : idlest;
  }

  private start(kind: Worker["kind"], lean = false): Worker {
    const { cwd = process.cwd(), env = process.env } = this.options;
    const options = { cwd, env, nodeFlags: lean ? LEAN_HEAP : [] };
    const child = new NodeProcess<Request>(entryPath("rollout-worker"), options);
    const worker = { process: child, jobs: new Map(), plans: new WeakMap(), served: 0, kind };
    this.workers.add(worker);
    void child.ended.then((death) => this.onDeath(worker, death));
    return worker;
  }

  private dispatch(job: Job, worker: Worker): void {
    const { plan, variant, trial, runId, reruns, recovery } = job;
    const id = this.nextId++;
    const planId = worker.plans.get(plan) ?? id;
    worker.plans.set(plan, planId);
    worker.jobs.set(id, job);
    worker.served++;
    const isolation = worker.kind === "own" ? "process" : "worker";
    const request = { id, planId, variant, trial, runId, reruns, recovery, isolation } as const;
    const release = (): void => {
      worker.jobs.delete(id);
      if (worker.kind !== "shared") void worker.process.close();
    };
    worker.process
      .ask<Reply>({ type: "run", ...request, plan: planId === id ? plan : undefined })
      .then((reply) => {
        // Without a reply the worker has died, and `onDeath` sees to the job.
        if (!reply) return;
        release();
        worker.busy = reply.busy;
        this.receive(job, reply);
      })
      .catch((error: unknown) => {
        release();
        job.reject(error);
      });
  }

  private receive(job: Job, reply: Reply): void {
    if (reply.type === "ran") job.resolve(reply.summary);
    else if (reply.type === "displaced") {
      this.again(job, true, "It ran out of time while another rollout held its worker.");
    } else {
      this.wantProcess.add(agentKey(job.plan));
      this.place(job);
    }
  }

  private again(job: Job, alone: boolean, why?: string): void {
    // Twice is enough: a rollout that keeps meeting stuck neighbours gets a worker to itself.
    job.alone ||= alone || job.deaths > 1;
    if (!job.recovery) {
      if (why) job.reruns.push(why);
      rmSync(runDirOf(job.plan.root, job.runId), { recursive: true, force: true });
    }
    this.place(job);
  }

  private onDeath(worker: Worker, death: Death): void {
    this.workers.delete(worker);
    // The culprit goes first, so that rollouts which waited for the same code to load fail with it.
    const isCulprit = (id: number): number => Number(id === death.stall?.id);
    for (const [id, job] of [...worker.jobs].sort(([a], [b]) => isCulprit(b) - isCulprit(a))) {
      if (!worker.jobs.delete(id)) continue;
      try {
        this.settle(id, job, worker, death);
      } catch (error) {
        job.reject(error);
      }
    }
    const waiting = worker.kind === "suspect" ? this.suspects.shift() : undefined;
    if (waiting) this.place(waiting);
  }

  /** Decides what becomes of a rollout whose worker died. */
  private settle(id: number, job: Job, worker: Worker, death: Death): void {
    const { plan, runId } = job;
    const { stall, how } = death;
    if (++job.deaths > MOST_DEATHS) {
      throw new SiloError("worker_failed", `The worker for run ${runId} keeps dying (${how}).`);
    }
    const runDir = runDirOf(plan.root, runId);
    const { status, record, result } = readRun(runDir);
    if (status === "finished") return job.resolve(summaryOf(runDir, record, result));
    // A finished rollout can leave code behind, so being the only one left proves nothing.
    const isCulprit = stall?.id === undefined ? worker.served === 1 : stall.id === id;
    if (this.interrupted) {
      if (!record) throw interruption();
      job.recovery = { reason: "interrupted", error: interruption().message };
    } else if (worker.kind === "shared" && !isCulprit) {
      const why = `It shared a worker with a rollout that ${stall ? "was stuck" : `crashed it (${how})`}.`;
      // With no known culprit each suspect runs alone, where the guilty one shows itself.
      return this.again(job, stall?.id === undefined, record && why);
    } else if (record) {
      job.recovery = blame(runDir, plan, death, stuckAfterMs(plan.config.timeoutMs)).ending;
    } else {
      const error = loadFailure(plan, death);
      job.reject(error);
      return this.failAlike(job, worker, death, error);
    }
    this.place(job);
  }

  /** Fails the waiting rollouts that need the same code, which would each get stuck in turn. */
  private failAlike({ plan }: Job, worker: Worker, { stall }: Death, error: SiloError): void {
    if (!stall) return;
    const isAlike = (job: Job): boolean =>
      (stall.part === "agent" || environmentKey(job.plan) === environmentKey(plan)) &&
      (stall.part === "environment" || agentKey(job.plan) === agentKey(plan)) &&
      !existsSync(runDirOf(job.plan.root, job.runId));
    for (const [id, job] of worker.jobs) {
      if (!isAlike(job)) continue;
      worker.jobs.delete(id);
      job.reject(error);
    }
    for (const job of this.suspects.splice(0)) {
      if (isAlike(job)) job.reject(error);
      else this.suspects.push(job);
    }
  }
}

export function createPool(options: PoolOptions = {}): Executor {
  return new Pool(options);
}
