import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { hideSecrets, maskByName } from "@burn0/silo-core/internal";
import type { ProcessContext } from "@burn0/silo-project/internal";
import { entryPath } from "../entry-path.js";
import { killLeftovers } from "./kill-group.js";
import { killTree } from "./kill-tree.js";
import { NodeProcess } from "./node-process.js";

const TAIL_LENGTH = 2000;
/** How long a process that left the group may keep the pipes open after the command has exited. */
const PIPE_GRACE_MS = 1000;

type Options = ProcessContext & {
  /** Aborting it ends the command and all that it started. */
  signal: AbortSignal;
  /** Without this, the command's stdin is empty. */
  hasInput?: boolean;
  onStderr?: (text: string) => void;
  /** Hides in stderr's tail what the rules for secrets do not know. */
  hide?: (text: string) => string;
  /** A worker's own orphan watch. Without one, a process is started to keep that watch. */
  guardProcessGroup?: (pid: number) => () => void;
};

export type StartedCommand = {
  stdin: Writable | null;
  stdout: Readable;
  /** Resolves once all that it printed has been read. */
  ended: Promise<{ code: number | null; signal: string | null }>;
  /** The end of its stderr so far, without secrets. */
  stderrTail(): string;
};

function guardFromChild(pid: number): () => void {
  const options = { cwd: ".", env: process.env, args: [String(pid)] };
  const guard = new NodeProcess(entryPath("group-guard"), options);
  return () => guard.kill();
}

/** Starts a shell command in a process group of its own, none of which outlives it or Silo. */
export async function startCommand(command: string, options: Options): Promise<StartedCommand> {
  const { cwd, env, signal, onStderr, hide = String, guardProcessGroup = guardFromChild } = options;
  const child = spawn(command, {
    cwd,
    env,
    shell: true,
    stdio: [options.hasInput ? "pipe" : "ignore", "pipe", "pipe"],
    // On Windows this would open a console, and the tree is found without it.
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  const { pid, stdin, stdout, stderr } = child;
  if (pid === undefined || !stdout || !stderr) throw (await once(child, "error"))[0];
  const release = guardProcessGroup(pid);
  const kill = (): void => killTree(pid);
  signal.addEventListener("abort", kill);
  // A write to a command that has gone is reported by its end.
  stdin?.on("error", () => {});

  let printed = "";
  stderr.setEncoding("utf8").on("data", (text: string) => {
    onStderr?.(text);
    // More than is shown, so that a secret which the cut would split is still recognised.
    printed = (printed + text).slice(-4 * TAIL_LENGTH);
  });

  let grace: NodeJS.Timeout | undefined;
  child.on("exit", () => {
    signal.removeEventListener("abort", kill);
    killLeftovers(pid);
    release();
    const closePipes = (): void => child.stdio.forEach((pipe) => pipe?.destroy());
    // The extra turn reads what is waiting, in case the thread was busy for the whole grace.
    grace = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS);
  });
  const ended: StartedCommand["ended"] = new Promise((resolve) =>
    child.on("close", (code, endedBy) => {
      clearTimeout(grace);
      resolve({ code, signal: endedBy });
    }),
  );
  const stderrTail = (): string =>
    hideSecrets(hide(printed), env, maskByName).slice(-TAIL_LENGTH).trim();
  return { stdin, stdout, ended, stderrTail };
}
