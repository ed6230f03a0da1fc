import { SiloError } from "@burn0/silo-core";
import { DEFAULT_MAX_TOOL_CALLS } from "@burn0/silo-core/internal";
import { compileModule, findSolution, openEnvironment } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { readRun } from "@burn0/silo-runner";
import { callInChild, recordOf, taskPlanner } from "@burn0/silo-runner/internal";
import { solutionEntry } from "../built-files.js";
import type { RunView } from "./shapes.js";
import { storedDir } from "./stored-dirs.js";

/** What the solution of a run's task does in today's environment. No run is stored. */
export async function solutionView(
  root: string,
  cwd: string,
  id: string,
  signal: AbortSignal,
): Promise<RunView> {
  const { environment, taskId, config } = recordOf(readRun(storedDir(root, "run", id)));
  const folder = openEnvironment(root, environment);
  const plan = await (await taskPlanner(folder)).planTask(taskId);
  const file = findSolution(folder, plan.task.id);
  if (!file) {
    const message = `${taskId} has no solution to compare with. Write one in solutions/${taskId}.ts.`;
    throw new SiloError("solution_not_found", message);
  }
  const maxToolCalls = Math.max(config.maxToolCalls, DEFAULT_MAX_TOOL_CALLS);
  return callInChild<RunView>({
    ...processContextOf({ root, cwd }),
    module: solutionEntry(),
    name: "playSolution",
    args: [plan, await compileModule(root, file), maxToolCalls],
    timeoutMs: 30_000,
    signal,
  });
}
