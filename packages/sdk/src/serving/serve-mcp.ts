import type { Readable, Writable } from "node:stream";
import { type OptionsOf, readOptions, refuseOption } from "@burn0/silo-core/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import { type ServedPlan, serveOverStdio } from "@burn0/silo-server";
import { withInjection } from "../injections/with-injection.js";
import { MCP_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { type RunReport, toReport } from "../rollouts/run-task.js";
import { finderOf } from "../tasks/finder-of.js";
import { planServed, type ServingOptions } from "./plan-served.js";

export type McpOptions = ServingOptions &
  OptionsOf<typeof MCP_OPTIONS> & {
    /** The task's id. */
    task: string;
    /** The streams that the client is on. The defaults are stdin and stdout. */
    input?: Readable;
    output?: Writable;
    /** Aborting it counts as the client leaving: the episode is graded as it stands. */
    signal?: AbortSignal;
    /** Called as soon as the run is stored, which may be long before the client leaves. */
    onRun?: (report: RunReport) => void;
  };

export async function serveMcp(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: McpOptions,
): Promise<RunReport | undefined> {
  const { task, input = process.stdin, output = process.stdout, signal, onRun } = options;
  if (typeof task !== "string") refuseOption('Name the task to serve: { task: "TASK-001" }.');
  const settings = { ...readOptions(MCP_OPTIONS, options), label: "mcp" };
  const tasks = [await finderOf(context, folder).find(task)];
  const { plans, ...host } = await planServed(context, folder, tasks, settings);
  const run = await serveOverStdio({
    ...host,
    plan: withInjection(plans[0] as ServedPlan, settings),
    trial: settings.trial,
    input,
    output,
    signal,
    onRun: (stored) => onRun?.(toReport(stored)),
  });
  return run && toReport(run);
}
