import { numbersIn, parseVariantId } from "@burn0/silo-core/internal";
import { listTasks } from "@burn0/silo-project";
import { type ChosenTask, planOf } from "@burn0/silo-runner/internal";
import { selectTasks } from "../sweep/select-tasks.js";
import type { Baseline } from "./baseline-file.js";
import type { BaselineJob } from "./run-entries.js";

/** What `tasks` and `variants` name, with each variant as a task of its own. */
export async function pickedTasks(job: BaselineJob): Promise<ChosenTask[]> {
  const { folder, finder, tasks = [], variants } = job;
  if (tasks.length === 0 && variants === undefined) return [];
  return (await selectTasks(folder, finder, { tasks, variants })).flatMap((plan) =>
    plan.variants ? numbersIn(plan.variants).map((variant) => planOf({ plan, variant })) : plan,
  );
}

/** The fixed tasks, and the variants that the baseline holds and whose family still exists. */
export async function todaysTasks(
  { folder, finder }: BaselineJob,
  baseline: Baseline | undefined,
): Promise<Map<string, ChosenTask>> {
  const today = new Map(listTasks(folder).map((task): [string, ChosenTask] => [task.id, { task }]));
  for (const id of baseline?.tasks.keys() ?? []) {
    const name = today.has(id) ? undefined : parseVariantId(id)?.family;
    if (name === undefined || !(await finder.families()).some((one) => one.id === name)) continue;
    today.set(id, await finder.find(id));
  }
  return today;
}
