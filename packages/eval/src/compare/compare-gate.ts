import { hasViolation } from "../report/failures.js";
import { isDone } from "../report/report-of.js";
import type { EvalRow } from "../store/eval-record.js";
import type { CompareOptions, Comparison } from "./comparison.js";

/** `rowsOfB` are all of them: a broken rule counts even on a task that A did not run. */
export function compareGate(
  { b, verdict, freshVariants }: Comparison,
  rowsOfB: readonly EvalRow[],
  { failIfWorse, maxViolations }: CompareOptions,
): Comparison["gate"] {
  if (!failIfWorse && maxViolations === undefined) return undefined;
  const violations = rowsOfB.filter((row) => isDone(row) && hasViolation(row)).length;
  const isWorse = verdict === "worse";
  const reasons = [
    failIfWorse && isWorse && "B is worse than A",
    failIfWorse && !isWorse && freshVariants?.verdict === "worse" && "B is worse on new variants",
    violations > (maxViolations ?? 0) &&
      `${violations} of B's rollouts broke a rule, and ${maxViolations || "none"} may`,
    b.missingRollouts > 0 && "B is unfinished",
    // A few tasks never give a verdict, so an outage would otherwise pass.
    b.errored === b.rollouts && "all of B's rollouts errored",
  ].filter((reason) => typeof reason === "string");
  return { met: reasons.length === 0, reasons };
}
