// Each trial of a task has a clean rollout, and one for each injection and wording paired with it.
import type { InjectionChoice } from "@burn0/silo-core/internal";
import { choicesOf } from "@burn0/silo-runner/internal";
import { sum } from "../statistics/task-counts.js";
import type { EvalRecord } from "./eval-record.js";
import { taskCountOf } from "./eval-variants.js";

/** What is planted in each task that has any injected rollout. */
export function injectionsByTask({ injections = [] }: EvalRecord): Map<string, InjectionChoice[]> {
  const byTask = new Map<string, InjectionChoice[]>();
  for (const pairing of injections) {
    const choices = choicesOf(pairing);
    for (const id of pairing.tasks) byTask.set(id, [...(byTask.get(id) ?? []), ...choices]);
  }
  return byTask;
}

/** How many rollouts the whole eval has. */
export function plannedOf(record: EvalRecord): number {
  const injected = record.injections?.map(({ tasks, wordings }) => tasks.length * wordings.length);
  return (taskCountOf(record) + sum(injected ?? [])) * record.runs;
}
