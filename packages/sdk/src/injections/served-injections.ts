import type { EnvironmentFolder } from "@burn0/silo-project";
import { injectedPlans, isOfPlan } from "@burn0/silo-runner/internal";
import type { ServedPlan } from "@burn0/silo-server";
import type { ProjectContext } from "../project-context.js";
import { pair } from "./pair.js";

/** A served family may have no end, so it is paired as a whole, by this many variants. */
const SAMPLE = 10;

function sampleOf(plan: ServedPlan): ServedPlan {
  if (!plan.variants) return plan;
  const { from, to } = plan.variants;
  return { ...plan, variants: { from, to: Math.min(to, from + SAMPLE - 1) } };
}

/** The injected plans to serve beside the clean ones. */
export async function servedInjections(
  context: ProjectContext,
  folder: EnvironmentFolder,
  plans: readonly ServedPlan[],
  options: Parameters<typeof pair>[3],
): Promise<ServedPlan[]> {
  const pairings = (await pair(context, folder, plans.map(sampleOf), options)) ?? [];
  return plans.flatMap((plan) =>
    injectedPlans(
      plan,
      pairings.filter(({ unplanted }) => !unplanted.some((id) => isOfPlan(plan, id))),
    ),
  );
}
