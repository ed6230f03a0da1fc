import { AsyncLocalStorage } from "node:async_hooks";
import type { Episode } from "@burn0/silo-core";
import { RUNNING_RULE } from "@burn0/silo-core/internal";
import { type Parent, warnOfStrayError } from "../process/parent.js";
import { now, type Part, SLOT, type Stall, STALL_MS } from "../process/watchdog-protocol.js";
import { ThreadTime } from "./thread-time.js";

/** A rollout or an isolated call in this worker, on which crashes and stalls are blamed. */
export type Activity = {
  id: number;
  /** When its code, if still running, counts as stuck. */
  deadline: number;
  time: ThreadTime;
  /** Unset once it is over: a timer that user code left must not keep the episode alive. */
  onCrash?: (part: Part, error: unknown) => void;
  episode?: Episode;
};

/** How long code that a finished activity left behind may hold the thread. */
const LEFTOVER_MS = 1000;
const START_MS = 15_000;
/** How long past its deadline stuck code is given before its worker is killed. */
const KILL_GRACE_MS = 400;
/** How far a kill is put off to make up for lost time. Past it, the suspects run again alone. */
const MOST_CREDIT_MS = 3000;

/** Thrown in place of exiting, to stop the caller. The crash has been reported by then. */
class ExitError extends Error {}

/** Knows whose code is running, so that a crash or a stall is blamed on the right rollout. */
export class Supervisor {
  readonly parent: Omit<Parent<never, never>, "tell" | "ask">;
  private readonly running = new AsyncLocalStorage<{ activity: Activity; part: Part }>();
  private readonly activities = new Set<Activity>();
  /** Who was last seen holding the thread, when, and in the stall that followed which beat. */
  private seen: { activity: Activity; at: number; beat: number } | undefined;

  constructor(parent: Supervisor["parent"]) {
    this.parent = parent;
    parent.slots[SLOT.deadline] = now() + START_MS;
    // Twice the grace, so that `findStuck` has its chance to name the culprit first.
    parent.limitStalls(2 * KILL_GRACE_MS);
    process.on("uncaughtException", (error) => this.crash(error));
    process.on("unhandledRejection", (error) => this.crash(error));
    process.exit = (code) => {
      const error = new ExitError(`process.exit(${code ?? ""}) was called.`);
      this.crash(error);
      throw error;
    };
  }

  open(id: number, limitMs: number, onCrash: Activity["onCrash"]): Activity {
    const { size } = this.activities;
    const activity = { id, deadline: 0, time: new ThreadTime(size > 0), onCrash };
    this.parent.beat();
    // Only an activity that has had the thread to itself is not yet marked as sharing it.
    if (size === 1) for (const other of this.activities) other.time.shared = true;
    this.activities.add(activity);
    this.allow(activity, limitMs);
    return activity;
  }

  /** Starts an activity's clock again, so that what came before does not count. */
  restart(activity: Activity, limitMs: number): void {
    this.parent.beat();
    activity.time = new ThreadTime(this.activities.size > 1);
    this.allow(activity, limitMs);
  }

  /** Gives an activity this much time from now. */
  allow(activity: Activity, limitMs: number): void {
    activity.deadline = now() + limitMs;
    this.publishDeadline();
  }

  close(activity: Activity): void {
    activity.onCrash = activity.episode = undefined;
    this.activities.delete(activity);
    this.publishDeadline();
  }

  /** Runs `work`, and all that it starts, as this part of the activity. */
  as<Value>(activity: Activity, part: Part, work: () => Value): Value {
    return this.running.run({ activity, part }, work);
  }

  /** Called by the watchdog in the middle of whatever is running. Names it if its time is up. */
  findStuck(): Stall | undefined {
    const { slots } = this.parent;
    const [at, beat] = [now(), slots[SLOT.beat] as number];
    const { activity, part } = this.running.getStore() ?? {};
    if (!activity || at - beat < STALL_MS) return undefined;
    const { seen } = this;
    if (seen?.activity === activity && seen.beat === beat) activity.time.heldMs += at - seen.at;
    this.seen = { activity, at, beat };
    if (!this.activities.has(activity)) {
      for (const other of this.activities) other.time.shared = true;
      return at - beat > LEFTOVER_MS ? { id: activity.id, part } : undefined;
    }
    // It is not stuck until it has had its whole time, whatever others took from it.
    const { lostMs } = activity.time;
    const extended = activity.deadline + Math.min(lostMs, MOST_CREDIT_MS);
    slots[SLOT.deadline] = Math.max(slots[SLOT.deadline] as number, extended);
    if (at <= activity.deadline + lostMs + KILL_GRACE_MS) return undefined;
    const { id, episode } = activity;
    return { id, part, stopped: episode?.terminationReason, rule: episode?.[RUNNING_RULE] };
  }

  private publishDeadline(): void {
    let latest = this.activities.size === 0 ? now() + LEFTOVER_MS : 0;
    for (const { deadline } of this.activities) latest = Math.max(latest, deadline);
    this.parent.slots[SLOT.deadline] = latest;
  }

  private crash(error: unknown): void {
    const store = this.running.getStore();
    if (store?.activity.onCrash) return store.activity.onCrash(store.part, error);
    const [only, another] = this.activities;
    if (!store && only && !another) return only.onCrash?.("agent", error);
    if (store && error instanceof ExitError) return;
    warnOfStrayError(error);
    // Nobody can be named, so the parent runs each suspect again on its own.
    if (!store && another) this.parent.die();
  }
}
