import type { ModelChoice } from "@burn0/silo-agents";
import { hasPrice, nameOfModel, serverOf } from "@burn0/silo-agents/internal";
import { projectVariables } from "@burn0/silo-project/internal";
import type { RolloutPlan } from "@burn0/silo-runner";
import { modelOfFile } from "@burn0/silo-runner/internal";

/**
 * The models of the agent, the user and the judge that have no price. Which model an agent's file
 * calls is known only once it runs, so that is not among them, nor is a model file that does not load.
 */
export async function unpricedModels(
  plans: readonly RolloutPlan[],
  cwd: string,
): Promise<string[]> {
  const unpriced = new Set<string>();
  const seen = new Set<string>();
  for (const { root, agent, user, variantUsers, judge } of plans) {
    for (const spec of [agent, user, variantUsers?.model, judge]) {
      if (typeof spec?.options?.model !== "string") continue;
      const choice = spec.options as ModelChoice;
      const key = `${choice.model} ${choice.baseUrl}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const env = projectVariables(root);
      const exported = spec.modelFile && (await modelOfFile(spec, { cwd, env }));
      if (spec.modelFile && !exported) continue;
      const named = exported ? { model: nameOfModel(exported) } : { url: serverOf(choice, env) };
      const priced = { ...choice, ...named };
      if (!(await hasPrice(priced))) unpriced.add(priced.model);
    }
  }
  return [...unpriced];
}
