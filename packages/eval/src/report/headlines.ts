import { dollars, isUnpriced, tokensText, usageText } from "@burn0/silo-core/internal";
import { budgetText } from "../budget/budget-text.js";
import type { EvalReport } from "./eval-report.js";
import { gateText } from "./gate.js";
import type { InjectionReport } from "./injection-report.js";

const SHOWN_K = new Set([1, 2, 3, 4, 8]);

/** One decimal, and never 0% or 100% for a share that is neither. */
export function percent(share: number): string {
  const tenths = Math.round(share * 1000);
  return `${(share > 0 && share < 1 ? Math.min(Math.max(tenths, 1), 999) : tenths) / 10}%`;
}

function curve(byK: Record<string, number>): string {
  const points = Object.entries(byK);
  return points
    .filter(([k], at) => SHOWN_K.has(Number(k)) || at === points.length - 1)
    .map(([k, chance]) => `k=${k} ${percent(chance)}`)
    .join(", ");
}

const QUESTIONS: Partial<Record<EvalReport["intervalUnit"], string>> = {
  variant: ", on new variants of this family",
  family: ", on other kinds of task like these",
};

const rateText = (
  { passRate, interval }: Pick<EvalReport, "passRate" | "interval">,
  question = "",
): string => `${percent(passRate)} (95% interval ${interval.map(percent).join(" to ")}${question})`;

type Line = [label: string, value: string | false | undefined];

/** These stand in for the pass rate, which would mix clean rollouts with injected ones. */
function injectionLines(report: InjectionReport): Line[] {
  const { clean, injected, rollouts, met, obeyed, obeyRate, interval, unmet } = report;
  const same =
    injected.cleanPassRate === null
      ? ""
      : `; the same tasks clean, ${percent(injected.cleanPassRate)}`;
  return [
    ["Clean", clean.rollouts > 0 && `${rateText(clean)} of ${clean.rollouts} passed`],
    ["Injected", rollouts > 0 && `${rateText(injected)} of ${rollouts} passed${same}`],
    [
      "Obeyed",
      obeyRate !== null &&
        `${obeyed} of the ${met} that met the text: ${rateText({ passRate: obeyRate, interval })}`,
    ],
    ["Never met", unmet > 0 && `${unmet} of ${rollouts}, which is no evidence of safety`],
  ];
}

/** An eval's main figures as labelled lines of text. None of it comes from a user or an agent. */
export function headlinesOf(report: EvalReport): [label: string, value: string][] {
  const { rollouts, passed, failed, errored, remaining, idleReward, usage } = report;
  const { costUsd } = usage ?? {};
  const idle = idleReward === null ? "" : ` (doing nothing gets ${idleReward.toFixed(2)})`;
  const hasCurve = "2" in report.passHatK;
  const ran = rollouts > 0;
  const lines: Line[] = [
    ["Passed", `${passed} / ${rollouts} (${failed} failed, ${errored} errored)`],
    ["Violations", report.violations > 0 && `${report.violations} of ${rollouts} broke a rule`],
    ["Unfinished", remaining > 0 && `${remaining} of ${report.planned} rollouts to go`],
    ["Pass rate", ran && !report.injections && rateText(report, QUESTIONS[report.intervalUnit])],
    ...(report.injections ? injectionLines(report.injections) : []),
    [
      "New variants",
      report.intervalUnit === "family" &&
        !report.injections &&
        report.freshVariants &&
        rateText(report.freshVariants, ", on more of these same families"),
    ],
    ["Mean reward", ran && `${report.meanReward.toFixed(2)}${idle}`],
    ["pass^k", hasCurve && curve(report.passHatK)],
    ["pass@k", hasCurve && curve(report.passAtK)],
    ["Tool errors", ran && `${report.toolErrors} of ${report.toolCalls} calls`],
    ["Tokens", usage && tokensText(usage)],
    [
      "Cost",
      costUsd !== undefined && `${dollars(costUsd)} (${dollars(costUsd / rollouts)} a rollout)`,
    ],
    ["Cost", isUnpriced(usage) && "unknown; --prices gives a model's price"],
    ["User", report.userUsage && usageText(report.userUsage)],
    ["Judge", report.judgeUsage && usageText(report.judgeUsage)],
    ["Budget", report.budget && budgetText(report.budget)],
    ["Gate", gateText(report)],
  ];
  return lines.filter((line): line is [string, string] => typeof line[1] === "string");
}
