import { SiloError, type SiloTask } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { type EnvironmentFolder, getTask, listTasks } from "@burn0/silo-project";

/** A task must match every filter that is given, and any one value within a filter. */
type TaskSelection = { tasks?: string[]; tags?: string[]; difficulty?: string | string[] };

export function selectTasks(folder: EnvironmentFolder, selection: TaskSelection): SiloTask[] {
  const refuse = (message: string): never => {
    throw new SiloError("no_tasks", message);
  };
  const { tasks: ids = [], tags = [], difficulty = [] } = selection;
  const named = ids.length > 0 ? ids.map((id) => getTask(folder, id)) : listTasks(folder);
  const candidates = [...new Map(named.map((task) => [task.id, task])).values()];
  if (candidates.length === 0) {
    refuse(`Environment "${folder.name}" has no tasks. Add one with: npx @burn0/silo task add`);
  }

  // A misspelt value beside a good one would quietly shrink the eval.
  const filter = (name: string, wanted: string[], valuesOf: (task: SiloTask) => string[]) => {
    const known = wanted.length > 0 ? [...new Set(listTasks(folder).flatMap(valuesOf))] : [];
    const unknown = wanted.find((value) => !known.includes(value));
    if (unknown !== undefined) {
      const hint = didYouMean(unknown, known);
      refuse(`No task of environment "${folder.name}" has the ${name} "${unknown}".${hint}`);
    }
    return (task: SiloTask): boolean =>
      wanted.length === 0 || valuesOf(task).some((value) => wanted.includes(value));
  };
  const selected = candidates
    .filter(filter("tag", tags, (task) => task.tags ?? []))
    .filter(filter("difficulty", [difficulty].flat(), (task) => [task.difficulty]));
  if (selected.length === 0)
    refuse(`No task of environment "${folder.name}" matches every filter.`);
  return selected;
}
