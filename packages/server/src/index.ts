import type { StdioOptions } from "./mcp/serve-stdio.js";
import type { RunningServer, ServerOptions } from "./serve/start-server.js";
import type { RunSummary } from "@burn0/silo-runner";

export { commandSpec } from "./command/command-spec.js";
export type { ServedPlan } from "./host/messages.js";
export { type GuardOptions, isLoopback, refusalOf } from "@burn0/silo-core/internal";
export type { RunningServer, ServerOptions, StdioOptions };

// These two load on first use, so that importing the guard loads no MCP or WebSocket library.

/** Serves one episode over stdio. Resolves to its run, or to nothing if no tool was called. */
export async function serveOverStdio(options: StdioOptions): Promise<RunSummary | undefined> {
  return (await import("./mcp/serve-stdio.js")).serveOverStdio(options);
}

/** Serves episodes to trainers, over HTTP, MCP and OpenEnv's WebSocket. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  return (await import("./serve/start-server.js")).startServer(options);
}
