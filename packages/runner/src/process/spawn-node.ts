// The CLI loads this file before the rest of Silo, so it imports nothing of ours that runs.
import { type ChildProcess, spawn } from "node:child_process";
import type { ProcessContext } from "@burn0/silo-project/internal";

/** All that decides what a child process is. */
export type Launch = ProcessContext & {
  entry: string;
  nodeFlags?: string[];
  args?: string[];
  /** By default stdout and stderr both go to stderr, since stdout is Silo's own. */
  pipesOutput?: boolean;
};

// It is kept on globalThis, since the CLI's first file is bundled with its own copy of this one.
const EARLY = Symbol.for("silo.early-process");
type Early = { key: string; child: ChildProcess; drop: () => void };

const keyOf = ({ entry, cwd, env, nodeFlags = [], args = [], pipesOutput }: Launch): string =>
  JSON.stringify([entry, cwd, env, nodeFlags, args, !!pipesOutput]);

function start({ entry, cwd, env, nodeFlags = [], args = [], pipesOutput }: Launch): ChildProcess {
  const output = pipesOutput ? "pipe" : 2;
  return spawn(process.execPath, [...nodeFlags, entry, String(process.pid), ...args], {
    cwd,
    env,
    stdio: ["ignore", output, output, "ipc", "pipe"],
    // In a group of its own, it does not hear Ctrl-C, and can be ended with all its children.
    detached: true,
    windowsHide: true,
  });
}

/** Starts a process that will probably be the next one asked for, so that it loads meanwhile. */
export function spawnEarly(launch: Launch): void {
  // A process that cannot start is started again when it is needed, and reported then.
  const child = start(launch).on("error", () => {});
  const drop = (): void => void child.kill("SIGKILL");
  Reflect.set(globalThis, EARLY, { key: keyOf(launch), child, drop } satisfies Early);
  process.once("exit", drop);
}

/** The early process, if it is alive and just what is asked for, or else a new one. */
export function spawnNode(launch: Launch): ChildProcess {
  const early = Reflect.get(globalThis, EARLY) as Early | undefined;
  if (!early) return start(launch);
  const { key, child, drop } = early;
  Reflect.deleteProperty(globalThis, EARLY);
  process.off("exit", drop);
  const isAlive = child.pid !== undefined && child.exitCode === null && child.signalCode === null;
  if (isAlive && key === keyOf(launch)) return child;
  drop();
  return start(launch);
}
