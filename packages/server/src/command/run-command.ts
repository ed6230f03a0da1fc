import { spawn } from "node:child_process";
import { SiloError } from "@burn0/silo-core";
import {
  hideKeysInAnswer,
  hideSecrets,
  LIMIT_VARIABLES,
  maskByName,
} from "@burn0/silo-core/internal";
import type { AgentHost } from "@burn0/silo-runner";
import { killLeftovers } from "@burn0/silo-runner/internal";
import { hideKeys } from "../api/episode-key.js";
import { killTree } from "./kill-tree.js";

const TAIL_LENGTH = 2000;
/** How long a process that left the group may keep the pipes open after the command has exited. */
const PIPE_GRACE_MS = 1000;

type Command = {
  command: string;
  variables: NodeJS.ProcessEnv;
  maxBytes: number;
  host: AgentHost;
  /** Aborting it ends the command and all that it started. */
  signal: AbortSignal;
};

function failure(code: number | null, signal: string | null, stderr: string): SiloError {
  const isUnstarted = code === 126 || code === 127 || code === 9009;
  const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
  const meaning = isUnstarted ? ", which means that a program could not be started" : "";
  const tail = hideSecrets(hideKeys(stderr), process.env, maskByName).slice(-TAIL_LENGTH).trim();
  return new SiloError("agent_error", `The command ${how}${meaning}.${tail && `\n${tail}`}`);
}

/** Runs a shell command to its end, and resolves to its stdout. */
export function runCommand(options: Command): Promise<string> {
  const { command, variables, maxBytes, host, signal } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(command, {
      shell: true,
      env: { ...process.env, ...variables },
      stdio: ["ignore", "pipe", "pipe"],
      // On Windows this would open a console, and the tree is found without it.
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    child.on("error", reject);
    const { pid } = child;
    if (pid === undefined) return;
    const release = host.guardProcessGroup(pid);
    const kill = (): void => killTree(pid);
    signal.addEventListener("abort", kill);

    const chunks: Buffer[] = [];
    let bytes = 0;
    let stderr = "";
    child.stdout.on("data", (chunk: Buffer) => {
      if ((bytes += chunk.length) <= maxBytes) return void chunks.push(chunk);
      const message = `The command printed more than the limit of ${maxBytes} bytes. Raise it with ${LIMIT_VARIABLES.outputBytes}.`;
      reject(new SiloError("limit_exceeded", message));
      child.stdout.destroy();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      process.stderr.write(text);
      // More than is shown, so that a secret which the cut would split is still recognised.
      stderr = (stderr + text).slice(-4 * TAIL_LENGTH);
    });

    let grace: NodeJS.Timeout | undefined;
    child.on("exit", () => {
      signal.removeEventListener("abort", kill);
      killLeftovers(pid);
      release();
      const closePipes = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy());
      // The extra turn reads what is waiting, in case the thread was busy for the whole grace.
      grace = setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS);
    });
    child.on("close", (code, endedBy) => {
      clearTimeout(grace);
      if (code === 0)
        resolve(hideKeysInAnswer(hideKeys(Buffer.concat(chunks).toString().trim()), process.env));
      else reject(failure(code, endedBy, stderr));
    });
  });
}
