import type { SiloTask } from "@burn0/silo-core";
import type { FamilySummary } from "@burn0/silo-core/internal";
import {
  addTask,
  findSolution,
  getTask,
  listTasks,
  putTask,
  removeTask,
  updateTask,
  type EnvironmentFolder,
  type NewTask,
} from "@burn0/silo-project";
import type { ProjectContext } from "../project-context.js";
import type { ImportedTask, ImportTaskOptions } from "./import-task.js";

export type Tasks = {
  /** The fixed tasks. */
  list(): Promise<SiloTask[]>;
  families(): Promise<FamilySummary[]>;
  /** A fixed task, or a variant such as "PAY-RUN@17" with its `params`. */
  get(id: string): Promise<SiloTask>;
  /** Refused when the id is taken. */
  add(task: NewTask): Promise<SiloTask>;
  /** Makes a task, and its counterexample, from the log of a conversation. It overwrites nothing. */
  import(options: ImportTaskOptions): Promise<ImportedTask>;
  /** Changes the given fields and keeps the rest. */
  update(id: string, fields: Partial<SiloTask>): Promise<SiloTask>;
  /** Adds or replaces. */
  put(task: NewTask): Promise<SiloTask>;
  remove(id: string): Promise<void>;
  /** The path of the task's solution, if it has one. */
  findSolution(id: string): Promise<string | undefined>;
};

export function tasksOf(context: ProjectContext, folder: EnvironmentFolder): Tasks {
  const load = () => import("./finder-of.js");
  return {
    list: async () => listTasks(folder),
    families: async () => (await load()).finderOf(context, folder).families(),
    async get(id) {
      try {
        return getTask(folder, id);
      } catch {
        return (await load()).getAnyTask(context, folder, id);
      }
    },
    add: async (task) => addTask(folder, task),
    import: async (options) =>
      (await import("./import-task.js")).importTask(context, folder, options),
    update: async (id, fields) => updateTask(folder, id, fields),
    put: async (task) => putTask(folder, task),
    async remove(id) {
      removeTask(folder, id);
    },
    findSolution: async (id) => findSolution(folder, id),
  };
}
