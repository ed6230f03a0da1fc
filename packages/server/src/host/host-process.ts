import { type ChildProcess, spawn } from "node:child_process";
import { SiloError } from "@burn0/silo-core";
import { killGroup } from "@burn0/silo-runner/internal";
import { entryPath } from "../entry-path.js";
import { type Answer, BEAT_MS, type Question, type Reply } from "./messages.js";

/** Building a large world holds the thread, and is not a stuck tool. */
export const LEAST_LOAD_MS = 30_000;

export type HostOptions = {
  /** The working directory of environment code. */
  cwd: string;
  /** Its variables. The default is this process's. */
  env?: Record<string, string | undefined>;
  /** How long one tool call, or the verifier, may take. */
  toolTimeoutMs: number;
};

/** What became of a question whose process died. `how` completes "The tool …". */
export type Death = { how: string };

type Waiting = { resolve(outcome: Answer | Death): void; reject(error: Error): void };

/** The parent's end of one host process, which it kills if it stays silent for too long. */
export class HostProcess {
  readonly ended: Promise<void>;
  death: Death | undefined;
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, Waiting>();
  private nextId = 0;

  constructor({ cwd, env, toolTimeoutMs }: HostOptions) {
    const args = [entryPath("episode-host"), String(process.pid), String(toolTimeoutMs)];
    this.child = spawn(process.execPath, args, {
      cwd,
      env,
      // Whatever environment code prints goes to stderr, since stdout may carry a protocol.
      stdio: ["ignore", 2, 2, "ipc"],
      detached: true,
      windowsHide: true,
    });
    let limitMs = Math.max(toolTimeoutMs, LEAST_LOAD_MS);
    // Counted in ticks, so that time in which this process was busy or asleep is not charged.
    let silentMs = 0;
    let isStuck = false;
    const watch = setInterval(() => {
      isStuck ||= (silentMs += BEAT_MS) > limitMs + 2 * BEAT_MS;
      if (isStuck) this.kill();
    }, BEAT_MS);
    this.child.on("message", (message) => {
      const reply = message as Reply;
      silentMs = 0;
      if (reply === "beat") return;
      limitMs = toolTimeoutMs;
      const waiting = this.waiting.get(reply.id);
      this.waiting.delete(reply.id);
      if (reply.error) waiting?.reject(new SiloError(reply.error.code, reply.error.message));
      else waiting?.resolve(reply.answer ?? {});
    });
    this.ended = new Promise((resolve) => {
      const end = (cause: string): void => {
        clearInterval(watch);
        this.kill();
        this.death = { how: isStuck ? "never returned" : `crashed its process (${cause})` };
        for (const waiting of this.waiting.values()) waiting.resolve(this.death);
        this.waiting.clear();
        resolve();
      };
      this.child.on("error", (error) => this.child.pid === undefined && end(error.message));
      this.child.on("exit", (code, signal) => end(signal ?? `exit code ${code}`));
    });
  }

  ask(question: Question): Promise<Answer | Death> {
    return new Promise((resolve, reject) => {
      if (this.death) return resolve(this.death);
      const id = this.nextId++;
      // A failure to send means that the process is dying, which answers the question.
      if (this.child.connected) this.child.send({ id, question }, () => {});
      this.waiting.set(id, { resolve, reject });
    });
  }

  kill(): void {
    if (!this.death && this.child.pid !== undefined) killGroup(this.child.pid);
  }
}
