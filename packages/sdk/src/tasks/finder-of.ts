import type { SiloTask } from "@burn0/silo-core";
import { compileEnvironment, type EnvironmentFolder } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { makeTask, type TaskFinder, taskFinder } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";

export const finderOf = (context: ProjectContext, folder: EnvironmentFolder): TaskFinder =>
  taskFinder(folder, processContextOf(context));

/** A fixed task, or a variant, which is made in a child process. */
export async function getAnyTask(
  context: ProjectContext,
  folder: EnvironmentFolder,
  id: string,
): Promise<SiloTask> {
  const { task, family } = await finderOf(context, folder).find(id);
  if (!family) return task;
  return makeTask(await compileEnvironment(folder), task, processContextOf(context));
}
