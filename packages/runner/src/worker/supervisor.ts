import { AsyncLocalStorage } from "node:async_hooks";
import { writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { Episode } from "@burn0/silo-core";
import { messageOf, stackOf } from "@burn0/silo-core/internal";
import { entryPath } from "../entry-path.js";
import { killGroup } from "../pool/kill-group.js";
import { type Notice, NOTICE_FD, type Part, type Stall } from "../pool/messages.js";
import { ThreadTime } from "./thread-time.js";
import { BEAT_MS, BLAME, KILL_GRACE_MS, now, STALL_MS, VITALS } from "./vitals.js";

/** A piece of work in this worker, to which crashes and stalls are charged. */
export type Charge = {
  id: number;
  /** When its code, if still running, counts as stuck. */
  deadline: number;
  time: ThreadTime;
  /** Unset once the work is over: a timer that user code left must not keep the episode alive. */
  onCrash?: (part: Part, error: unknown) => void;
  episode?: Episode;
};

/** How long code that finished work left behind may hold the thread. */
const LEFTOVER_MS = 1000;
const START_MS = 15_000;
/** How far a kill is put off to make up for lost time. Past it, the suspects run again alone. */
const MOST_CREDIT_MS = 3000;

/** Knows whose code is running, so that a crash or a stall is charged to the right rollout. */
export class Supervisor {
  private readonly running = new AsyncLocalStorage<{ charge: Charge; part: Part }>();
  private readonly charges = new Set<Charge>();
  private readonly guarded = new Set<number>();
  private readonly vitals = new Float64Array(new SharedArrayBuffer(16));
  private readonly watchdog: Worker;
  /** Who was last seen holding the thread during the current stall, and when. */
  private seen: { charge: Charge; at: number } | undefined;

  constructor(parentPid: number) {
    this.vitals[VITALS.beat] = now();
    this.vitals[VITALS.deadline] = now() + START_MS;
    this.watchdog = new Worker(entryPath("watchdog"), {
      workerData: { vitals: this.vitals, parentPid, noticeFd: NOTICE_FD },
      execArgv: [],
      env: {},
    });
    setInterval(() => this.beat(), BEAT_MS);
    Reflect.set(globalThis, Symbol.for(BLAME), () => this.blame());
    process.on("uncaughtException", (error) => this.crash(error));
    process.on("unhandledRejection", (error) => this.crash(error));
    process.exit = (code) => {
      const error = new Error(`process.exit(${code ?? ""}) was called.`);
      this.crash(error);
      throw error;
    };
  }

  open(id: number, limitMs: number, onCrash: Charge["onCrash"]): Charge {
    const charge = { id, deadline: 0, time: new ThreadTime(this.charges.size > 0), onCrash };
    this.beat();
    // Where there are several, each knows already.
    if (this.charges.size === 1) for (const other of this.charges) other.time.shared = true;
    this.charges.add(charge);
    this.allow(charge, limitMs);
    return charge;
  }

  /** Starts a charge's clock again, so that what came before does not count. */
  restart(charge: Charge, limitMs: number): void {
    this.beat();
    charge.time = new ThreadTime(this.charges.size > 1);
    this.allow(charge, limitMs);
  }

  /** Gives a charge this much time from now. */
  allow(charge: Charge, limitMs: number): void {
    charge.deadline = now() + limitMs;
    this.publishDeadline();
  }

  close(charge: Charge): void {
    charge.onCrash = charge.episode = undefined;
    this.charges.delete(charge);
    this.publishDeadline();
  }

  /** Runs `work`, and all that it starts, on a charge's account. */
  as<Value>(charge: Charge, part: Part, work: () => Value): Value {
    return this.running.run({ charge, part }, work);
  }

  guardProcessGroup(pid: number): () => void {
    this.guarded.add(pid);
    this.tell({ guard: pid });
    return () => {
      if (this.guarded.delete(pid)) this.tell({ release: pid });
    };
  }

  /** Asks the parent to end this process. */
  retire(): void {
    this.tell({ done: true });
  }

  /** Ends this process and all that it started, whatever timers or handlers are left. */
  die(): void {
    for (const pid of [...this.guarded, process.pid]) killGroup(pid);
  }

  /** Shows the watchdog that the thread is free. */
  private beat(): void {
    this.vitals[VITALS.beat] = now();
    this.seen = undefined;
  }

  private publishDeadline(): void {
    let latest = this.charges.size === 0 ? now() + LEFTOVER_MS : 0;
    for (const { deadline } of this.charges) latest = Math.max(latest, deadline);
    this.vitals[VITALS.deadline] = latest;
  }

  private tell(notice: Notice): void {
    writeSync(NOTICE_FD, `${JSON.stringify(notice)}\n`);
    this.watchdog.postMessage(notice);
  }

  /** Called by the watchdog in the middle of whatever is running. Names it if its time is up. */
  private blame(): Stall | undefined {
    const stalledMs = now() - (this.vitals[VITALS.beat] as number);
    const { charge, part } = this.running.getStore() ?? {};
    if (!charge || stalledMs < STALL_MS) return undefined;
    const at = now();
    const heldMs = this.seen?.charge === charge ? at - this.seen.at : 0;
    this.seen = { charge, at };
    charge.time.heldMs += heldMs;
    if (!this.charges.has(charge)) {
      for (const other of this.charges) other.time.shared = true;
      return stalledMs > LEFTOVER_MS ? { id: charge.id, part } : undefined;
    }
    // It is not stuck until it has had its whole time, whatever others took from it.
    const { lostMs } = charge.time;
    this.vitals[VITALS.deadline] = Math.max(
      this.vitals[VITALS.deadline] as number,
      charge.deadline + Math.min(lostMs, MOST_CREDIT_MS),
    );
    if (at <= charge.deadline + lostMs + KILL_GRACE_MS) return undefined;
    return { id: charge.id, part, stopped: charge.episode?.terminationReason };
  }

  private crash(error: unknown): void {
    const store = this.running.getStore();
    if (store?.charge.onCrash) return store.charge.onCrash(store.part, error);
    const [only, another] = this.charges;
    if (!store && only && !another) return only.onCrash?.("agent", error);
    if (store && messageOf(error).startsWith("process.exit(")) return;
    const text = stackOf(error) ?? messageOf(error);
    process.stderr.write(`warning  Code that was left running threw: ${text}\n`);
    // Nobody can be named, so the parent runs each suspect again on its own.
    if (!store && another) this.die();
  }
}
