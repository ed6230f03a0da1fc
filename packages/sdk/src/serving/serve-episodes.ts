import { SiloError } from "@burn0/silo-core";
import { LAST_VARIANT, type OptionsOf, readOptions } from "@burn0/silo-core/internal";
import { selectTasks } from "@burn0/silo-eval/internal";
import { type EnvironmentFolder, listTasks } from "@burn0/silo-project";
import type { RunSummary } from "@burn0/silo-runner";
import { type RunningServer, startServer } from "@burn0/silo-server";
import { servedInjections } from "../injections/served-injections.js";
import { SERVE_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { type RunReport, toReport } from "../rollouts/run-task.js";
import { finderOf } from "../tasks/finder-of.js";
import { planServed, type ServingOptions } from "./plan-served.js";
import { readToken, storeToken } from "./token-file.js";

export type ServeOptions = ServingOptions &
  OptionsOf<typeof SERVE_OPTIONS> & {
    /** The trainer's token. Without it or `tokenFile`, SILO_SERVE_TOKEN is read. */
    token?: string;
    /** Is told of injections and tasks that could not be paired. */
    onNotice?: (text: string) => void;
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
  const settings = { ...readOptions(SERVE_OPTIONS, options), label: "serve" };
  const { host, port, maxEpisodes, idleMs, allowHosts, onError } = settings;
  if (!settings.tasks && settings.variants === undefined && listTasks(folder).length === 0) {
    throw new SiloError(
      "task_not_found",
      `Environment "${folder.name}" has no tasks to serve. Add one with "silo task add", or serve its families with --variants.`,
    );
  }
  const endless = { from: 0, to: LAST_VARIANT };
  const tasks = await selectTasks(
    folder,
    finderOf(context, folder),
    { tasks: settings.tasks, variants: settings.variants },
    endless,
  );
  const token = options.token ?? readToken(context, settings.tokenFile);
  const served = await planServed(context, folder, tasks, settings);
  const { onNotice } = options;
  const injected = await servedInjections(context, folder, served.plans, { ...settings, onNotice });
  const onRun = (run: RunSummary): void => options.onRun?.(toReport(run));
  const access = { host, port, token, allowHosts };
  const server = await startServer({
    ...served,
    ...access,
    injected,
    maxEpisodes,
    idleMs,
    onRun,
    onError,
  });
  try {
    const stored = token === undefined ? storeToken(context, server) : undefined;
    const close = (): Promise<void> => {
      stored?.remove();
      return server.close();
    };
    return { ...server, tasks: tasks.map(({ task }) => task.id), tokenFile: stored?.file, close };
  } catch (error) {
    await server.close();
    throw error;
  }
}
