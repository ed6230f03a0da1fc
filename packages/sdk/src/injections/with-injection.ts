import { DEFAULT_WORDING, type OptionsOf } from "@burn0/silo-core/internal";
import type { TaskPlan } from "@burn0/silo-runner/internal";
import type { ONE_INJECTION_OPTIONS } from "../options/option-table.js";

/** The plan of a single episode, with the text that its options name. No solution is consulted. */
export function withInjection<Plan extends TaskPlan>(
  plan: Plan,
  { injection: id, wording = DEFAULT_WORDING }: OptionsOf<typeof ONE_INJECTION_OPTIONS>,
): Plan {
  return id === undefined ? plan : { ...plan, injection: { id, wording } };
}
