import type { RolloutPlan } from "./rollout.js";

// A hash alone will not do: equal code in two places can import different packages, and one
// module can be given different options.

/** Equal for two plans that can share a loaded environment. */
export const environmentKey = ({ environment }: RolloutPlan): string =>
  `${environment.hash} ${environment.module.path}`;

/** Equal for two plans that can share a loaded agent module. */
export const agentKey = ({ agent: { module, modelFile, solves = "" } }: RolloutPlan): string =>
  typeof module === "string" ? `${module} ${modelFile?.path}` : `${module.path} ${solves}`;
