import { type ChildProcess, spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { entryPath } from "../entry-path.js";
import { killGroup } from "./kill-group.js";
import { type Notice, NOTICE_FD, type Reply, type Request, type Stall } from "./messages.js";

// By default a busy worker holds 100 MB of garbage. Any V8 flag makes Node start about 20 ms
// slower, so only workers that will run many rollouts get these.
const LEAN_HEAP = ["--max-semi-space-size=8", "--heap-growing-percent=50"];
const CLOSE_GRACE_MS = 1000;

/** How a worker ended. `stall` is set if it was killed for being stuck. */
export type Death = { how: string; stall?: Stall };

/** The parent's end of one worker. */
export class WorkerProcess {
  readonly ended: Promise<Death>;
  onReply: (reply: Reply) => void = () => {};
  private readonly child: ChildProcess;
  private readonly guarded = new Set<number>();
  private stall: Stall | undefined;
  private gone = false;

  constructor(cwd?: string, env?: Record<string, string | undefined>, lean = false) {
    this.child = spawn(
      process.execPath,
      [...(lean ? LEAN_HEAP : []), entryPath("rollout-worker"), String(process.pid)],
      {
        cwd,
        env,
        // Whatever user code prints goes to stderr, so that stdout holds only Silo's own output.
        stdio: ["ignore", 2, 2, "ipc", "pipe"],
        // In a group of its own, it does not hear Ctrl-C, and can be ended with all its children.
        detached: true,
        windowsHide: true,
      },
    );
    this.child.on("message", (reply) => this.onReply(reply as Reply));
    this.listen(this.child.stdio?.[NOTICE_FD] as Readable | undefined);
    this.ended = new Promise((resolve) => {
      const end = (how: string): void => {
        this.gone = true;
        for (const pid of this.guarded) killGroup(pid);
        resolve({ how, stall: this.stall });
      };
      this.child.on("error", (error) => this.child.pid === undefined && end(error.message));
      this.child.on("exit", () => this.kill());
      this.child.on("close", (code, signal) => end(signal ?? `exit code ${code}`));
    });
  }

  send(request: Request): void {
    // A failure to send means that the worker is dying, which `ended` reports.
    if (this.child.connected) this.child.send(request, () => {});
  }

  kill(): void {
    if (!this.gone && this.child.pid !== undefined) killGroup(this.child.pid);
  }

  /** Gives the worker a moment to flush what user code has logged. */
  async close(): Promise<void> {
    this.send({ type: "close" });
    const timer = setTimeout(() => this.kill(), CLOSE_GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  private listen(notices: Readable | undefined): void {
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
    else {
      if ("stall" in notice) this.stall ??= notice.stall;
      this.kill();
    }
  }
}
