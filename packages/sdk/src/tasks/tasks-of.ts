import type { SiloTask } from "@burn0/silo-core";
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

export type Tasks = {
  list(): Promise<SiloTask[]>;
  get(id: string): Promise<SiloTask>;
  /** Refused when the id is taken. */
  add(task: NewTask): Promise<SiloTask>;
  /** Changes the given fields and keeps the rest. */
  update(id: string, fields: Partial<SiloTask>): Promise<SiloTask>;
  /** Adds or replaces. */
  put(task: NewTask): Promise<SiloTask>;
  remove(id: string): Promise<void>;
  /** The path of the task's solution, if it has one. */
  findSolution(id: string): Promise<string | undefined>;
};

export function tasksOf(folder: EnvironmentFolder): Tasks {
  return {
    list: async () => listTasks(folder),
    get: async (id) => getTask(folder, id),
    add: async (task) => addTask(folder, task),
    update: async (id, fields) => updateTask(folder, id, fields),
    put: async (task) => putTask(folder, task),
    async remove(id) {
      removeTask(folder, id);
    },
    findSolution: async (id) => findSolution(folder, id),
  };
}
