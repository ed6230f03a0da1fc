import { Worker } from "node:worker_threads";
import { messageOf, stackOf } from "@burn0/silo-core/internal";
import { entryPath } from "../entry-path.js";
import { Channel, type ChannelOptions } from "./channel.js";
import { killGroup } from "./kill-group.js";
import { BEAT_MS, FIND_STUCK, notify, now, SLOT, type Stall } from "./watchdog-protocol.js";

const ORPHAN_GRACE_MS = 2000;

type Options<In> = ChannelOptions<In> & {
  /** Runs for a moment if the parent is killed, before this process ends too. */
  onOrphaned?: () => Promise<unknown>;
  /** Called in the middle of code that holds the thread. A result has this process killed. */
  findStuck?: () => Stall | undefined;
};

/** The child's end of a `NodeProcess`. Its watchdog thread sees that it never outlives the parent. */
export class Parent<Out, In> extends Channel<Out, In> {
  readonly args: string[];
  /** The watchdog reports a stall that is `longestStall` long, and as long past `deadline`. */
  readonly slots = new Float64Array(new SharedArrayBuffer(24));
  private readonly guarded = new Set<number>();
  private readonly watchdog: Worker;

  constructor({ onOrphaned, findStuck, ...options }: Options<In>) {
    super(process, options);
    // Libraries that see a channel send messages of their own down it.
    process.send = undefined;
    const [pid, ...args] = process.argv.splice(2);
    this.args = args;
    this.limitStalls(Infinity);
    if (findStuck) Reflect.set(globalThis, Symbol.for(FIND_STUCK), findStuck);
    const graceMs = onOrphaned ? ORPHAN_GRACE_MS : 0;
    const workerData = { slots: this.slots, parentPid: Number(pid), graceMs, canAsk: !!findStuck };
    // Preloaded code has no place in the watchdog, unless it is how Yarn finds Silo's own files.
    const bare = process.versions.pnp ? {} : { execArgv: [], env: {} };
    this.watchdog = new Worker(entryPath("watchdog"), { workerData, ...bare });
    // Left uncaught, this would be blamed on whichever agent is running.
    this.watchdog.on("error", (error) => {
      const effect = "so code that never yields cannot be stopped";
      process.stderr.write(`warning  Silo's watchdog failed, ${effect}: ${messageOf(error)}\n`);
    });
    setInterval(() => this.beat(), BEAT_MS);
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
    const die = (): void => this.die();
    process.on("disconnect", onOrphaned ? () => void onOrphaned().finally(die) : die);
  }

  /** Shows the watchdog that the thread is free. */
  beat(): void {
    this.slots[SLOT.beat] = now();
  }

  /** From now on, code that holds the thread for longer than `ms` has this process killed. */
  limitStalls(ms: number): void {
    this.beat();
    this.slots[SLOT.longestStall] = ms;
  }

  /** Has a process group ended with this process. Call the result once it has ended by itself. */
  guardProcessGroup(pid: number): () => void {
    const publish = (notice: { guard: number } | { release: number }): void => {
      notify(notice);
      this.watchdog.postMessage([...this.guarded]);
    };
    this.guarded.add(pid);
    publish({ guard: pid });
    return () => {
      if (this.guarded.delete(pid)) publish({ release: pid });
    };
  }

  /** Exits at once, and leaves the parent a value in its `Death`. */
  exitWith(exitValue: unknown): never {
    notify({ exitValue });
    process.exit(0);
  }

  /** Ends this process and all that it started, whatever timers or handlers are left. */
  die(): void {
    for (const pid of [...this.guarded, process.pid]) killGroup(pid);
  }
}

export async function flushOutput(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((resolve) => stream.write("", resolve));
  }
}

export function warnOfStrayError(error: unknown): void {
  const text = stackOf(error) ?? messageOf(error);
  process.stderr.write(`warning  Code that was left running threw: ${text}\n`);
}
