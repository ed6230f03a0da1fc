import { variantId } from "@burn0/silo-core/internal";
import type { ChosenTask } from "../rollout.js";

/** The plan of one variant, from the plan that a family's variants share. */
export function planOf<Plan extends ChosenTask>(given: { plan: Plan; variant?: number }): Plan {
  const { plan, variant } = given;
  if (variant === undefined) return plan;
  const task = { ...plan.task, id: variantId(plan.task.id, variant) };
  return { ...plan, task, variants: undefined };
}
