import type { EnvironmentFolder } from "@burn0/silo-project";
import { processContextOf } from "@burn0/silo-project/internal";
import { type TaskFinder, taskFinder } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";

export const finderOf = (context: ProjectContext, folder: EnvironmentFolder): TaskFinder =>
  taskFinder(folder, processContextOf(context));
