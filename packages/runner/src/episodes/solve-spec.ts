import { SiloError } from "@burn0/silo-core";
import type { AgentSpec, TaskPlan } from "../rollout.js";

/** A family's `solve` as an agent. It is undefined for a fixed task, whose solution is a file. */
export function solveSpec({ environment: { module }, family }: TaskPlan): AgentSpec | undefined {
  if (!family) return undefined;
  if (family.hasSolution)
    return { module, label: "solution", hash: module.hash, solves: family.id };
  throw new SiloError(
    "solution_not_found",
    `The family "${family.id}" has no solution. Give it a solve({ task, callTool }).`,
  );
}
