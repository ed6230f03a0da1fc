import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import type { ProcessContext } from "@burn0/silo-project/internal";
import { Channel, type ChannelOptions } from "./channel.js";
import { killGroup, killLeftovers } from "./kill-group.js";
import { spawnNode } from "./spawn-node.js";
import { type Notice, NOTICE_FD, type Stall } from "./watchdog-protocol.js";

const GRACE_MS = 1000;

type Options<In> = ProcessContext &
  ChannelOptions<In> & {
    nodeFlags?: string[];
    args?: string[];
    /** Gets stdout, then stderr. By default both go to stderr, since stdout is Silo's own. */
    readOutput?: (stream: Readable) => void;
  };

/** How a process ended. `stall` is set if it was killed for taking too long. */
export type Death = { how: string; stall?: Stall; exitValue?: unknown };

/** A child process that runs one of Silo's entries, which makes a `Parent` as its own end. */
export class NodeProcess<Out, In = never> extends Channel<Out | { type: "close" }, In> {
  readonly pid: number | undefined;
  /** Resolves once all that it sent and printed has been read. */
  readonly ended: Promise<Death>;
  /** False from the moment that it starts to end. */
  isLive = true;
  private readonly child: ChildProcess;
  private readonly guarded = new Set<number>();
  private readonly death: Partial<Death> = {};

  constructor(entry: string, options: Options<In>) {
    const { readOutput } = options;
    const child = spawnNode({ ...options, entry, pipesOutput: readOutput !== undefined });
    super(child, options);
    this.child = child;
    this.pid = child.pid;
    for (const stream of [child.stdout, child.stderr]) if (stream) readOutput?.(stream);
    this.readNotices(child.stdio?.[NOTICE_FD] as Readable | undefined);
    child.on("exit", () => {
      this.isLive = false;
      killLeftovers(child.pid as number);
      // A process that left the group may hold the pipes open. The extra turn reads what is waiting.
      const closePipes = (): void => child.stdio.forEach((stream) => stream?.destroy());
      setTimeout(() => setImmediate(closePipes), GRACE_MS).unref();
    });
    this.ended = new Promise((resolve) => {
      const end = (how: string): void => {
        this.isLive = false;
        this.guarded.forEach(killLeftovers);
        this.guarded.clear();
        this.stopWaiting();
        resolve({ ...this.death, how });
      };
      child.on("error", (error) => child.pid === undefined && end(error.message));
      child.on("close", (code, signal) => end(signal ?? `exit code ${code}`));
    });
  }

  kill(): void {
    this.isLive = false;
    const { pid, exitCode, signalCode } = this.child;
    if (pid !== undefined && exitCode === null && signalCode === null) killGroup(pid);
  }

  /** Kills it as stuck after `ms`, unless the timer is cleared. */
  killAfter(ms: number): NodeJS.Timeout {
    const timer = setTimeout(() => this.heed({ stall: {} }), ms);
    void this.ended.then(() => clearTimeout(timer));
    return timer;
  }

  /** Gives it a moment to answer a `close` message, or to exit. */
  async close(): Promise<void> {
    this.isLive = false;
    this.killAfter(GRACE_MS);
    await this.ask({ type: "close" }).catch(() => {});
    this.kill();
    await this.ended;
  }

  private readNotices(notices: Readable | undefined): void {
    let rest = "";
    notices?.setEncoding("utf8").on("error", () => {});
    notices?.on("data", (text: string) => {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) this.heed(JSON.parse(line) as Notice);
    });
  }

  private heed(notice: Notice): void {
    if ("guard" in notice) this.guarded.add(notice.guard);
    else if ("release" in notice) this.guarded.delete(notice.release);
    else if ("exitValue" in notice) this.death.exitValue = notice.exitValue;
    else {
      this.death.stall ??= notice.stall;
      this.kill();
    }
  }
}
