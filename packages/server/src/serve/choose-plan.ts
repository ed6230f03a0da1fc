import { SiloError } from "@burn0/silo-core";
import { didYouMean, isWithin, parseVariantId, sizeOf } from "@burn0/silo-core/internal";
import type { ServedPlan } from "../host/messages.js";

export type Chosen = { plan: ServedPlan; variant?: number };

/** A range starts again once each of its variants has had a turn. */
const inTurn = (plan: ServedPlan, turn: number): Chosen => ({
  plan,
  variant: plan.variants && plan.variants.from + (turn % sizeOf(plan.variants)),
});

/** What a trainer asked for. `turn` gives its seed, or else the next number. */
export function choosePlan(
  plans: readonly ServedPlan[],
  taskId: unknown,
  turn: (of?: ServedPlan) => number,
): Chosen {
  if (taskId === undefined || taskId === null) {
    const at = turn();
    return inTurn(plans[at % plans.length] as ServedPlan, Math.floor(at / plans.length));
  }
  if (typeof taskId !== "string") throw new SiloError("invalid_input", "A task's id is a string.");
  const plan = plans.find(({ task }) => task.id === taskId);
  if (plan) return plan.variants ? inTurn(plan, turn(plan)) : { plan };
  const { family, number = -1 } = parseVariantId(taskId) ?? {};
  const ranged = plans.find(({ task, variants }) => variants && task.id === family);
  const range = ranged?.variants;
  if (range && isWithin(range, number)) return { plan: ranged, variant: number };
  const shown = taskId.slice(0, 100);
  const ids = plans.map(({ task }) => task.id);
  const hint = range ? ` Its variants ${range.from} to ${range.to} are.` : didYouMean(shown, ids);
  throw new SiloError("task_not_found", `No task ${JSON.stringify(shown)} is served here.${hint}`);
}
