import { isSiloError } from "@burn0/silo-core";
import type { RunSelection } from "@burn0/silo-eval";
import { idleRewards } from "@burn0/silo-eval/internal";
import { compileEnvironment, openEnvironment } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { readRun } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";

/** An eval stored them. A run did not, and its own can be measured only while nothing has changed. */
export async function idleRewardsOf(
  { root, cwd }: ProjectContext,
  { id, record }: RunSelection,
  signal: AbortSignal = new AbortController().signal,
): Promise<Map<string, number | null>> {
  if (record) return new Map(record.tasks.map((task) => [task.id, task.idleReward]));
  const run = readRun(runDirOf(root, id)).record;
  if (!run) return new Map();
  try {
    const today = await compileEnvironment(openEnvironment(root, run.environment));
    if (today.hash !== run.environmentHash) return new Map();
    return await idleRewards(today, [run.task], signal, processContextOf({ root, cwd }));
  } catch (error) {
    // A run outlives its environment, and the export says that the figure is not known.
    if (!isSiloError(error)) throw error;
    return new Map();
  }
}
