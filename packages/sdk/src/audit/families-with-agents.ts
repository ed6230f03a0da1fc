import { parseVariantId } from "@burn0/silo-core/internal";
import type { EnvironmentFolder } from "@burn0/silo-project";
import { listAgentFiles } from "@burn0/silo-project/internal";
import { type ChosenTask, type TaskFinder, wholeFamily } from "@burn0/silo-runner/internal";

const NO_VARIANTS = { from: 0, to: -1 };

/**
 * The families that have a counterexample or a solution for one of their variants. Their range is
 * empty, so an audit plays those files and nothing else.
 */
export async function familiesWithAgents(
  folder: EnvironmentFolder,
  finder: TaskFinder,
  taskIds: string[],
): Promise<ChosenTask[]> {
  // Listing the families takes a process, which most audits can do without.
  const files = listAgentFiles(folder, taskIds, []);
  if (!files.some(({ stem, taskId }) => taskId === undefined && stem.includes("@"))) return [];
  const families = await finder.families();
  const named = listAgentFiles(
    folder,
    taskIds,
    families.map(({ id }) => id),
  ).map(({ taskId = "" }) => parseVariantId(taskId)?.family);
  return families
    .filter(({ id }) => named.includes(id))
    .map((family) => wholeFamily(family, NO_VARIANTS));
}
