import type { Readable, Writable } from "node:stream";
import { SiloError } from "@burn0/silo-core";
import { type EnvironmentFolder, getTask } from "@burn0/silo-project";
import type { RunSummary } from "@burn0/silo-runner";
import { type ServedPlan, serveOverStdio } from "@burn0/silo-server";
import type { ProjectContext } from "../project-context.js";
import { wholeNumber } from "../rollouts/plan-rollouts.js";
import type { RunReport } from "../rollouts/run-task.js";
import { planServed, type ServingOptions } from "./plan-served.js";

export type McpOptions = ServingOptions & {
  /** The task's id. */
  task: string;
  trial?: number;
  /** The streams that the client is on. The defaults are stdin and stdout. */
  input?: Readable;
  output?: Writable;
  /** Aborting it counts as the client leaving: the episode is graded as it stands. */
  signal?: AbortSignal;
  /** Called as soon as the run is stored, which may be long before the client leaves. */
  onRun?: (report: RunReport) => void;
};

export function toReport(run: RunSummary): RunReport {
  const { result, trial: _trial, reruns: _reruns, ...rest } = run;
  return { ...rest, ...result };
}

export async function serveMcp(
  context: ProjectContext,
  folder: EnvironmentFolder,
  options: McpOptions,
): Promise<RunReport | undefined> {
  const {
    task,
    trial = 0,
    input = process.stdin,
    output = process.stdout,
    signal,
    onRun,
  } = options;
  if (typeof task !== "string") {
    throw new SiloError("invalid_option", 'Name the task to serve: { task: "TASK-001" }.');
  }
  const tasks = [getTask(folder, task)];
  const { plans, ...host } = await planServed(context, folder, tasks, { ...options, label: "mcp" });
  const run = await serveOverStdio({
    ...host,
    plan: plans[0] as ServedPlan,
    trial: wholeNumber("trial", trial, 0),
    input,
    output,
    signal,
    onRun: (stored) => onRun?.(toReport(stored)),
  });
  return run && toReport(run);
}
