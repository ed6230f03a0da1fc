import { SiloError } from "@burn0/silo-core";
import { hideKeysInAnswer, LIMIT_VARIABLES } from "@burn0/silo-core/internal";
import type { AgentHost } from "@burn0/silo-runner";
import { startCommand } from "@burn0/silo-runner/internal";
import { hideEpisodeKeys } from "../api/episode-key.js";

type Command = {
  command: string;
  variables: NodeJS.ProcessEnv;
  maxBytes: number;
  host: AgentHost;
  /** Aborting it ends the command and all that it started. */
  signal: AbortSignal;
};

function failure(code: number | null, signal: string | null, tail: string): SiloError {
  const isUnstarted = code === 126 || code === 127 || code === 9009;
  const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
  const meaning = isUnstarted ? ", which means that a program could not be started" : "";
  return new SiloError("agent_error", `The command ${how}${meaning}.${tail && `\n${tail}`}`);
}

/** Runs an agent's command to its end, and resolves to its stdout. */
export async function runCommand(options: Command): Promise<string> {
  const { command, variables, maxBytes, host } = options;
  const started = await startCommand(command, {
    cwd: ".",
    env: { ...process.env, ...variables },
    signal: options.signal,
    onStderr: (text) => process.stderr.write(text),
    hide: hideEpisodeKeys,
    guardProcessGroup: (pid) => host.guardProcessGroup(pid),
  });
  const chunks: Buffer[] = [];
  let bytes = 0;
  const overflow = new Promise<never>((_, reject) =>
    started.stdout.on("data", (chunk: Buffer) => {
      if ((bytes += chunk.length) <= maxBytes) return void chunks.push(chunk);
      const message = `The command printed more than the limit of ${maxBytes} bytes. Raise it with ${LIMIT_VARIABLES.outputBytes}.`;
      reject(new SiloError("limit_exceeded", message));
      started.stdout.destroy();
    }),
  );
  const { code, signal } = await Promise.race([started.ended, overflow]);
  if (code !== 0) throw failure(code, signal, started.stderrTail());
  return hideKeysInAnswer(hideEpisodeKeys(Buffer.concat(chunks).toString().trim()), process.env);
}
