import { SiloError } from "@burn0/silo-core";
import { type EnvironmentFolder, getTask, listTasks } from "@burn0/silo-project";
import { type RunningServer, startServer } from "@burn0/silo-server";
import type { ProjectContext } from "../project-context.js";
import { wholeNumber } from "../rollouts/plan-rollouts.js";
import type { RunReport } from "../rollouts/run-task.js";
import { planServed, type ServingOptions } from "./plan-served.js";
import { toReport } from "./serve-mcp.js";
import { readToken, storeToken } from "./token-file.js";

export type ServeOptions = ServingOptions & {
  /** The ids of the tasks to offer. The default is all of them. */
  tasks?: readonly string[];
  host?: string;
  /** 0 takes any free port. */
  port?: number;
  /** Names that clients may call the server by, besides its addresses. */
  allowHosts?: readonly string[];
  /** The trainer's token. Without it or `tokenFile`, SILO_SERVE_TOKEN is read. */
  token?: string;
  tokenFile?: string;
  maxEpisodes?: number;
  /** How long an episode may go without a message. */
  idleMs?: number;
  onRun?: (report: RunReport) => void;
  /** Called when a run cannot be stored, as when the disk is full. */
  onError?: (error: unknown) => void;
};

export type EpisodeServer = RunningServer & {
  tasks: string[];
  /** Where a token that the server made for itself is kept while it runs. */
  tokenFile?: string;
};

export async function serveEpisodes(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: ServeOptions,
): Promise<EpisodeServer> {
  const { host = "127.0.0.1", port = 8000, maxEpisodes = 1024, idleMs = 600_000 } = options;
  const ids = [...new Set(options.tasks)];
  const tasks = ids.length > 0 ? ids.map((id) => getTask(folder, id)) : listTasks(folder);
  if (tasks.length === 0) {
    throw new SiloError(
      "task_not_found",
      `Environment "${folder.name}" has no tasks to serve. Add one with "silo task add".`,
    );
  }
  const token = options.token ?? readToken(context, options.tokenFile);
  const server = await startServer({
    host,
    port: wholeNumber("port", port, 0, 65_535),
    maxEpisodes: wholeNumber("maxEpisodes", maxEpisodes),
    idleMs: wholeNumber("idleMs", idleMs),
    token,
    allowHosts: options.allowHosts,
    onRun: (run) => options.onRun?.(toReport(run)),
    onError: options.onError,
    ...(await planServed(context, folder, tasks, { ...options, label: "serve" })),
  });
  try {
    const stored = token === undefined ? storeToken(context, server) : undefined;
    const close = (): Promise<void> => {
      stored?.remove();
      return server.close();
    };
    return { ...server, tasks: tasks.map(({ id }) => id), tokenFile: stored?.file, close };
  } catch (error) {
    await server.close();
    throw error;
  }
}
