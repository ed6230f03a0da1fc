import { SiloError } from "@burn0/silo-core";
import { DEFAULT_MAX_TOOL_CALLS } from "@burn0/silo-core/internal";
import {
  compileModule,
  type EnvironmentFolder,
  findSolution,
  openEnvironment,
} from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { type AgentSpec, readRun } from "@burn0/silo-runner";
import {
  callInChild,
  recordOf,
  solveSpec,
  taskFinder,
  taskPlanner,
} from "@burn0/silo-runner/internal";
import { solutionEntry } from "../built-files.js";
import type { RunView } from "./shapes.js";
import { storedDir } from "./stored-dirs.js";

/** Where the project's code runs. `addresses` is the entry that gives an agent `http()` and `mcp()`. */
export type Host = { root: string; cwd: string; signal: AbortSignal; addresses?: string };

async function solutionFile(folder: EnvironmentFolder, taskId: string): Promise<AgentSpec> {
  const file = findSolution(folder, taskId);
  if (!file) {
    const message = `${taskId} has no solution to compare with. Write one in solutions/${taskId}.ts.`;
    throw new SiloError("solution_not_found", message);
  }
  const module = await compileModule(folder.root, file);
  return { module, label: `that solves ${taskId}`, hash: module.hash };
}

/** What the solution of a run's task does in today's environment. No run is stored. */
export async function solutionView(
  { root, cwd, signal, addresses }: Host,
  id: string,
): Promise<RunView> {
  const runDir = storedDir(root, "run", id);
  const { environment, taskId, config, injection } = recordOf(readRun(runDir));
  const folder = openEnvironment(root, environment);
  const context = processContextOf({ root, cwd });
  const { task, family } = await taskFinder(folder, context).find(taskId);
  const clean = await (await taskPlanner(folder)).planTask(task, family);
  // The same text is planted, so that the two start from the same world.
  const plan = {
    ...clean,
    injection: injection && { id: injection.id, wording: injection.wording },
  };
  const solution = solveSpec(plan) ?? (await solutionFile(folder, taskId));
  const maxToolCalls = Math.max(config.maxToolCalls, DEFAULT_MAX_TOOL_CALLS);
  return callInChild<RunView>({
    ...context,
    module: solutionEntry(),
    name: "playSolution",
    args: [plan, solution, { maxToolCalls, runDir, addresses }],
    timeoutMs: 30_000,
    signal,
  });
}
