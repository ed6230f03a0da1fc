import { parseVariantId } from "@burn0/silo-core/internal";

export const familyOf = (taskId: string): string | undefined => parseVariantId(taskId)?.family;

/** The variants of each family, in the order first met. Fixed tasks are left out. */
export function byFamily<Task extends { taskId: string }>(
  tasks: readonly Task[],
): Map<string, Task[]> {
  const families = new Map<string, Task[]>();
  for (const task of tasks) {
    const family = familyOf(task.taskId);
    if (family !== undefined && !families.get(family)?.push(task)) families.set(family, [task]);
  }
  return families;
}

/** What an interval or a test takes to be independent, and so which question it answers. */
export type Unit = "rollout" | "task" | "variant" | "family";

/**
 * The independent units among tasks. An agent that cannot do a family fails its variants together,
 * so a family is one unit, as a fixed task is. A family on its own is judged by its variants.
 */
export function unitsOf<Task extends { taskId: string }>(
  tasks: readonly Task[],
): { unit: Unit; groups: Task[][] } {
  const families = [...byFamily(tasks).values()];
  const fixed = tasks.filter(({ taskId }) => familyOf(taskId) === undefined);
  const groups = [...fixed.map((task) => [task]), ...families];
  if (groups.length > 1) return { unit: families.length > 0 ? "family" : "task", groups };
  const unit = tasks.length === 1 ? "rollout" : families.length > 0 ? "variant" : "task";
  return { unit, groups: tasks.map((task) => [task]) };
}
