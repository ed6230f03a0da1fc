import type { EvalRecord } from "../store/eval-record.js";
import type { EvalReport, Figures, Gate } from "./eval-report.js";

type Standing = Figures & { remaining: number };

const percentOf = (share: number): string => `${Number((share * 100).toPrecision(12))}%`;

function shortfalls(
  { minPassRate, maxViolations = 0 }: Omit<Gate, "met">,
  now: Standing,
): string[] {
  const { remaining, violations, passRate, passed, rollouts } = now;
  if (remaining > 0) return ["the eval is unfinished"];
  return [
    violations > maxViolations &&
      `${violations} of ${rollouts} broke a rule, and ${maxViolations || "none"} may`,
    passRate < minPassRate && `${passed} of ${rollouts} is below ${percentOf(minPassRate)}`,
  ].filter((shortfall) => shortfall !== false);
}

export function gateOf(options: EvalRecord["options"], now: Standing): Gate | undefined {
  const { minPassRate, maxViolations } = options;
  const hasRate = typeof minPassRate === "number";
  const hasLimit = typeof maxViolations === "number";
  if (!hasRate && !hasLimit) return undefined;
  const gate = { minPassRate: hasRate ? minPassRate : 0, ...(hasLimit && { maxViolations }) };
  // No rule is checked in an errored rollout. Without a pass rate for such rollouts to count
  // against, an eval in which all of them errored would meet its gate.
  const isUnchecked = !hasRate && now.errored > 0;
  return { ...gate, met: !isUnchecked && shortfalls(gate, now).length === 0 };
}

export function gateText(report: EvalReport): string | undefined {
  const { gate, errored } = report;
  if (!gate) return undefined;
  const { minPassRate, maxViolations, met } = gate;
  if (!met) {
    const why = shortfalls(gate, report).join("; ");
    return `not met: ${why || `${errored} errored, and so could not be checked`}`;
  }
  const terms = [
    (minPassRate > 0 || maxViolations === undefined) && `at least ${percentOf(minPassRate)}`,
    maxViolations !== undefined && `at most ${maxViolations} with a violation`,
  ];
  return `met: ${terms.filter(Boolean).join(", and ")}`;
}
