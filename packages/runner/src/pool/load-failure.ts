import { SiloError } from "@burn0/silo-core";
import type { Death } from "../process/node-process.js";
import type { RolloutPlan } from "../rollout.js";

/** The error for a rollout that killed its worker before it had a run to record that in. */
export function loadFailure(plan: RolloutPlan, { stall, how }: Death): SiloError {
  const agent = `The agent ${plan.agent.label}`;
  const environment = `Environment "${plan.environment.name}"`;
  const who = stall?.part ? { agent, environment }[stall.part] : `${agent} or its environment`;
  return new SiloError(
    stall?.part === "agent" ? "agent_load_failed" : "environment_load_failed",
    stall
      ? `${who} did not finish loading in time. If it is only slow, raise --timeout-ms.`
      : `${who} crashed its process while loading (${how}).`,
  );
}
