import { refuseOption } from "@burn0/silo-core/internal";
import type { RolloutPlan } from "@burn0/silo-runner";

type Limits = { maxCost?: unknown; maxTokens?: unknown; agentCmd?: string };

/** Refuses a limit that is sure not to be kept, before anything is spent. */
export async function checkBudget(
  plans: readonly RolloutPlan[],
  limits: Limits,
  cwd: string,
): Promise<void> {
  const { maxCost, maxTokens, agentCmd } = limits;
  if (typeof maxCost !== "number" && typeof maxTokens !== "number") return;
  const isAlone = plans.every(({ user, variantUsers, judge }) => !(user ?? variantUsers ?? judge));
  if (agentCmd !== undefined && isAlone) {
    refuseOption(
      "Silo cannot see what --agent-cmd spends, so it cannot keep --max-cost or --max-tokens. Set a limit with your provider instead.",
    );
  }
  if (typeof maxCost !== "number") return;
  const { unpricedModels } = await import("../models/unpriced-models.js");
  const unpriced = await unpricedModels(plans, cwd);
  if (unpriced.length === 0) return;
  refuseOption(
    `--max-cost cannot be kept, as Silo has no price for ${unpriced.join(" or ")}. Give one with --prices, or use --max-tokens.`,
  );
}
