import { createRequire } from "node:module";
import type { Agent, ModelStep, Usage } from "@burn0/silo-core";
import { isUnpriced } from "@burn0/silo-core/internal";
import type { AgentSpec } from "../rollout.js";

type CostOf = (usage: Usage, priced: { model: string; prices?: object }) => number | undefined;

function priced(step: ModelStep, { module, prices }: Required<AgentSpec>["pricing"]): ModelStep {
  const { model, usage } = step ?? {};
  if (typeof model !== "string" || !usage || !isUnpriced(usage)) return step;
  // Required and not imported, since the step is written before `recordModelStep` returns.
  const { default: costOf } = createRequire(import.meta.url)(module) as { default: CostOf };
  const costUsd = costOf(usage, { model, prices });
  if (costUsd === undefined) return step;
  return { ...step, usage: { ...usage, costUsd }, costEstimated: true };
}

/** Prices the steps that an agent records. Nothing is loaded until one has a model and tokens. */
export function withPrices(agent: Agent, { pricing }: AgentSpec): Agent {
  if (!pricing) return agent;
  return (input) => {
    const { recordModelStep } = input;
    input.recordModelStep = (step) => recordModelStep(priced(step, pricing));
    return agent(input);
  };
}
