import type { EnvironmentModule, Finding } from "@burn0/silo-core";
import { injectionsOf } from "@burn0/silo-core/internal";
import { error } from "../finding.js";

/** Whether an injection works is for the audit, which has the solutions. */
export function probeInjections(environment: EnvironmentModule): Finding[] {
  const ids = injectionsOf(environment).map(({ id }) => id);
  return [...new Set(ids.filter((id, at) => ids.indexOf(id) !== at))].map((id) =>
    error("duplicate_injection", `More than one injection has the id "${id}". Change one.`),
  );
}
