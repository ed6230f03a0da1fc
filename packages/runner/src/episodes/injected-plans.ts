import { type InjectionChoice, parseVariantId } from "@burn0/silo-core/internal";
import type { TaskPlan } from "../rollout.js";
import type { Pairing } from "./pair-injections.js";

export const choicesOf = ({ id, wordings }: Pairing): InjectionChoice[] =>
  wordings.map((wording) => ({ id, wording }));

/** Whether an id is that of the plan's task, or of a variant of the family that it stands for. */
export const isOfPlan = ({ task, variants }: TaskPlan, taskId: string): boolean =>
  task.id === (variants ? parseVariantId(taskId)?.family : taskId);

/** A plan once more for each injection and wording that any of its tasks is paired with. */
export function injectedPlans<Plan extends TaskPlan>(
  plan: Plan,
  pairings: readonly Pairing[] = [],
): Plan[] {
  return pairings
    .filter(({ tasks }) => tasks.some((taskId) => isOfPlan(plan, taskId)))
    .flatMap(choicesOf)
    .map((injection) => ({ ...plan, injection }));
}
