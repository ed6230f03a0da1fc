import type { Readable, Writable } from "node:stream";
import { readLimits } from "@burn0/silo-core/internal";
import type { RunSummary } from "@burn0/silo-runner";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { EpisodeHost, type HostOptions } from "../host/episode-host.js";
import { HostedEpisode } from "../host/hosted-episode.js";
import type { ServedPlan } from "../host/messages.js";
import { tooLarge } from "../http/read-json.js";
import { createMcpServer } from "./create-mcp-server.js";
import { PatientTransport } from "./patient-transport.js";

export type StdioOptions = HostOptions & {
  plan: ServedPlan;
  trial: number;
  input: Readable;
  output: Writable;
  /** Aborting it counts as the client leaving: the episode is graded as it stands. */
  signal?: AbortSignal;
  /** Called as soon as the run is stored, which may be long before the client leaves. */
  onRun?: (run: RunSummary) => void;
};

export async function serveOverStdio(options: StdioOptions): Promise<RunSummary | undefined> {
  const { plan, trial, input, output, signal, onRun } = options;
  const { messageBytes } = readLimits(process.env);
  const host = await EpisodeHost.start([plan], options);
  const made = await host.made(plan).catch(async (error: unknown) => {
    await host.close();
    throw error;
  });
  // Clients start a server just to list its tools, so the run begins with the first call.
  const episode = new HostedEpisode(host, made, trial);
  episode.ended.then(onRun, () => {});
  const transport = new PatientTransport(input, output, messageBytes);
  const served = serveStdio(() => createMcpServer(episode.offer), { transport });
  try {
    const error = await new Promise<Error | undefined>((resolve) => {
      if (signal?.aborted) resolve(undefined);
      signal?.addEventListener("abort", () => resolve(undefined), { once: true });
      void transport.left.then(resolve);
    });
    const overflow = error?.message.includes("maximum size") ? tooLarge(messageBytes) : undefined;
    if (overflow && !episode.hasBegun) throw overflow;
    if (!episode.hasBegun) return undefined;
    return await episode.end(overflow ? { reason: "agent_error", error: overflow.message } : {});
  } finally {
    await served.close();
    await host.close();
  }
}
