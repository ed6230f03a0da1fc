import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { Readable } from "node:stream";
import type { Declaration, SkillFailure, SkillManifest, SkillResult } from "../contracts.js";
import { entryPath } from "../entry-path.js";
import type { Masker } from "../masking/masker.js";
import { failureOf } from "../results.js";
import type { BuiltSkill } from "./build-skill.js";
import type { Surroundings } from "./install-dependencies.js";
import { DECLARATION_FD, type FromSkill, type ToSkill } from "./messages.js";
import { skillVariables } from "./skill-variables.js";

export type ProcessOptions = Surroundings & {
  declaration: Declaration | undefined;
  masker: Masker;
  requireSecret(name: string): Promise<string>;
  /** Has a process group ended even if this process is killed. */
  guardProcessGroup?: (pid: number) => () => void;
};

/** `declaration` is set if the skill ended only to be started again with it. */
export type Ended = { error: SkillFailure; declaration?: Declaration };

const GRACE_MS = 1000;

/** The parent's end of one run of a skill's file. All that it prints is a log, and is masked. */
export class SkillProcess {
  readonly ready: Promise<SkillManifest>;
  readonly ended: Promise<Ended>;
  /** False from the moment that it starts to end. */
  isLive = true;
  readonly #child: ChildProcess;
  readonly #calls = new Map<number, (result: SkillResult) => void>();
  #lastId = 0;
  #crash: SkillFailure | undefined;
  #gone = false;

  constructor({ module, file }: BuiltSkill, options: ProcessOptions) {
    const { cwd, variables, declaration, masker, log } = options;
    const args = [
      "--enable-source-maps",
      entryPath("skill-host"),
      module,
      file,
      JSON.stringify(declaration ?? null),
    ];
    const child = (this.#child = spawn(process.execPath, args, {
      cwd,
      env: skillVariables(variables, declaration),
      stdio: ["ignore", "pipe", "pipe", "ipc", "pipe"],
      // In a group of its own it has no terminal, and can be ended with all its children.
      detached: true,
      windowsHide: true,
    }));
    const release = child.pid === undefined ? undefined : options.guardProcessGroup?.(child.pid);
    for (const stream of [child.stdout, child.stderr]) {
      const masked = masker.stream();
      stream
        ?.on("data", (chunk: Buffer) => log(masked.write(chunk)))
        .on("close", () => log(masked.end()));
    }
    let declared = "";
    const declarations = child.stdio[DECLARATION_FD] as Readable | undefined;
    declarations
      ?.on("data", (chunk: Buffer) => (declared += chunk.toString()))
      .on("error", () => {});

    this.ready = new Promise((resolve) => {
      child.on("message", (message: FromSkill) => {
        if (message.type === "ready") resolve(message.manifest);
        else this.#heed(message, options);
      });
    });
    this.ended = new Promise((resolve) => {
      const end = (how: string): void => {
        this.isLive = false;
        release?.();
        const error = this.#crash ?? {
          code: "skill_crashed",
          message: `The skill's process ended (${how}).`,
        };
        for (const answer of this.#calls.values()) answer({ ok: false, error });
        resolve({ error, ...(declared && { declaration: JSON.parse(declared) as Declaration }) });
      };
      child.on("error", (error) => child.pid === undefined && end(error.message));
      child.on("close", (code, signal) => end(signal ?? `exit code ${code}`));
      child.on("exit", () => {
        this.kill();
        this.#gone = true;
        // A process that left the group may hold the pipes open for ever.
        setTimeout(() => child.stdio.forEach((stream) => stream?.destroy()), GRACE_MS).unref();
      });
    });
  }

  call(tool: string, input: unknown): Promise<SkillResult> {
    const id = ++this.#lastId;
    const result = new Promise<SkillResult>((resolve) => this.#calls.set(id, resolve));
    this.#send({ type: "call", id, tool, input });
    return result.finally(() => this.#calls.delete(id));
  }

  kill(): void {
    this.isLive = false;
    const { pid } = this.#child;
    if (this.#gone || pid === undefined) return;
    try {
      if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
      else
        spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], {
          stdio: "ignore",
          windowsHide: true,
        });
    } catch {
      // The whole group has ended already.
    }
  }

  /** Gives the code after `app.run()` a moment, and resolves once every log has been passed on. */
  async close(): Promise<void> {
    this.isLive = false;
    this.#send({ type: "close" });
    const timer = setTimeout(() => this.kill(), GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  #send(message: ToSkill): void {
    // A failure to send means that the process is ending, which `ended` reports.
    if (this.#child.connected) this.#child.send(message, () => {});
  }

  #heed(message: Exclude<FromSkill, { type: "ready" }>, options: ProcessOptions): void {
    if (message.type === "result") this.#calls.get(message.id)?.(message.result);
    else if (message.type === "crashed") {
      this.#crash ??= message.error;
      this.isLive = false;
    } else {
      const { id, name } = message;
      options.requireSecret(name).then(
        (value) => this.#send({ type: "secret", id, value }),
        (thrown: unknown) =>
          this.#send({ type: "secret", id, error: failureOf(thrown, "internal_error") }),
      );
    }
  }
}
