import type { ModelChoice } from "@burn0/silo-agents";
import { hasPrice, serverOf } from "@burn0/silo-agents/internal";
import { projectVariables } from "@burn0/silo-project/internal";
import type { RolloutPlan } from "@burn0/silo-runner";

/**
 * The models of the agent, the user and the judge that have no price. Which model an agent's file
 * or a model file calls is known only once it runs, so those are not among them.
 */
export async function unpricedModels(plans: readonly RolloutPlan[]): Promise<string[]> {
  const unpriced = new Set<string>();
  const seen = new Set<string>();
  for (const { root, agent, user, variantUsers, judge } of plans) {
    for (const spec of [agent, user, variantUsers?.model, judge]) {
      if (typeof spec?.options?.model !== "string" || spec.modelFile) continue;
      const choice = spec.options as ModelChoice;
      const key = `${choice.model} ${choice.baseUrl}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const url = serverOf(choice, projectVariables(root));
      if (!(await hasPrice({ ...choice, url }))) unpriced.add(choice.model);
    }
  }
  return [...unpriced];
}
