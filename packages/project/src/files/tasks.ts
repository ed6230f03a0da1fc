import { isSiloError, type SiloError, type SiloTask } from "@burn0/silo-core";
import { checkTask, definedFields, taskFields } from "./check-task.js";
import { removeFile, writeFileAtomic } from "./disk/write-file.js";
import type { EnvironmentFolder } from "./environments.js";
import { formatJson } from "./json/format-json.js";
import { readJsonFile } from "./json/parse-json.js";
import { jsonFolderOf } from "./json-folder.js";

/** `title` defaults to the id, and `difficulty` to "medium". */
export type NewTask = Partial<SiloTask> & Pick<SiloTask, "id" | "instruction" | "verifierId">;

/** `file` is relative to the environment's folder, with forward slashes. */
export type TaskProblem = { file: string; error: SiloError };

const readTask = (file: string, id: string): SiloTask => checkTask(readJsonFile(file), file, id);

/** The tasks that can be read, and why each of the other files cannot. */
export function scanTasks(folder: EnvironmentFolder): {
  tasks: SiloTask[];
  problems: TaskProblem[];
} {
  const files = jsonFolderOf(folder, "task");
  const tasks = [];
  const problems = [];
  for (const id of files.names()) {
    try {
      tasks.push(readTask(files.pathOf(id), id));
    } catch (error) {
      if (!isSiloError(error)) throw error;
      problems.push({ file: `tasks/${id}.json`, error });
    }
  }
  return { tasks, problems };
}

/** Throws on a broken task file: an eval that skipped it would report a wrong pass rate. */
export function listTasks(folder: EnvironmentFolder): SiloTask[] {
  const { tasks, problems } = scanTasks(folder);
  if (problems[0]) throw problems[0].error;
  return tasks;
}

export function getTask(folder: EnvironmentFolder, id: string): SiloTask {
  return readTask(jsonFolderOf(folder, "task").find(id), id);
}

function store(folder: EnvironmentFolder, task: NewTask, how: "add" | "put"): SiloTask {
  const checked = checkTask(task, "The task");
  jsonFolderOf(folder, "task")[how](checked.id, formatJson(checked, `Task "${checked.id}"`));
  return checked;
}

/** Never overwrites, not even a task that another process adds at the same moment. */
export function addTask(folder: EnvironmentFolder, task: NewTask): SiloTask {
  return store(folder, task, "add");
}

/** Adds the task, or replaces the whole of it. */
export function putTask(folder: EnvironmentFolder, task: NewTask): SiloTask {
  return store(folder, task, "put");
}

/** Sets the given fields. All others, the author's own included, stay as and where they are. */
export function updateTask(
  folder: EnvironmentFolder,
  id: string,
  fields: Partial<SiloTask>,
): SiloTask {
  const file = jsonFolderOf(folder, "task").find(id);
  const merged = { ...taskFields(readJsonFile(file), file), ...definedFields(fields) };
  const checked = checkTask(merged, `Task "${id}"`, id);
  writeFileAtomic(file, formatJson(merged, `Task "${id}"`));
  return checked;
}

/** Also removes a task whose file is broken. Its verifier and solution stay. */
export function removeTask(folder: EnvironmentFolder, id: string): void {
  removeFile(jsonFolderOf(folder, "task").find(id));
}
