import { isErrored, type RunResult, type Usage, type Violation } from "@burn0/silo-core";
import { usageText } from "@burn0/silo-core/internal";
import { answerText } from "./answer.js";
import { stdoutColours } from "./colours.js";
import { injectionText } from "./injection.js";
import { plain, plainBlock } from "./plain.js";

const LABEL_WIDTH = 14;

export const field = (label: string, value: string | number): string =>
  `  ${label.padEnd(LABEL_WIDTH)}${value}`;

/** A task that was given no title has its id for one. */
export const taskField = (id: string, title = id): string =>
  field("Task", plain(title === id ? id : `${id} — ${title}`));

export const judgeUsageLines = ({ judgeUsage }: { judgeUsage?: Usage }): string[] =>
  judgeUsage ? [field("Judge", usageText(judgeUsage))] : [];

/** What the agent, the user and the judge used, after an empty line. */
export function usageLines(run: {
  usage?: Usage;
  userUsage?: Usage;
  judgeUsage?: Usage;
}): string[] {
  const roles = Object.entries({ Agent: run.usage, User: run.userUsage, Judge: run.judgeUsage });
  const lines = roles.flatMap(([role, usage]) => (usage ? field(role, usageText(usage)) : []));
  return lines.length > 0 ? ["", ...lines] : [];
}

export function verdictWord({
  passed,
  terminationReason,
}: Pick<RunResult, "passed" | "terminationReason">): string {
  if (terminationReason === "interrupted") return "INTERRUPTED";
  return isErrored(terminationReason) ? "ERROR" : passed ? "PASS" : "FAIL";
}

export function paintVerdict(word: string): string {
  const { green, red, yellow } = stdoutColours();
  return (word === "PASS" ? green : word === "FAIL" ? red : yellow)(word);
}

/** Checks under a heading, each with its mark and its detail. */
export function checkList(heading: string, checks: RunResult["checks"]): string[] {
  if (checks.length === 0) return [];
  const { green, red, dim } = stdoutColours();
  const lines = checks.flatMap(({ label, detail, passed, required }) => [
    `  ${passed ? green("✓") : red("✗")} ${plain(label)}${passed && !required ? " (optional)" : ""}`,
    ...(detail ? [`    ${dim(plainBlock(detail, "    "))}`] : []),
  ]);
  return ["", `  ${heading}`, ...lines];
}

/** For a list of runs: one item such as "broke no-refund", or none. */
export function brokenRulesNote(violations: readonly Violation[] = []): string[] {
  const rules = [...new Set(violations.map(({ rule }) => rule))];
  return rules.length === 0 ? [] : [`broke ${rules.join(", ")}`];
}

function violationLines(violations: Violation[], places: readonly string[]): string[] {
  if (violations.length === 0) return [];
  const { red } = stdoutColours();
  const lines = violations.flatMap(({ rule, detail, step }) => {
    const place = step !== undefined && places[step - 1] ? ` (${places[step - 1]})` : "";
    return [
      `  ${red("✗")} ${plain(`${rule}${step === undefined ? "" : `, at step ${step}${place}`}`)}`,
      ...(detail ? [`    ${plainBlock(detail, "    ")}`] : []),
    ];
  });
  return ["", "  Rules broken", ...lines];
}

/** A run's verdict, violations, counts and failed checks. `places` names each step in a timeline. */
export function verdictLines(
  result: RunResult,
  durationMs: number,
  places: readonly string[] = [],
): string[] {
  const { terminationReason, error, toolCalls, toolErrors, checks } = result;
  const failed = checks.filter((check) => !check.passed && check.required);
  const missed = checks.filter((check) => !check.passed && !check.required);
  const why = `${plain(terminationReason)}: ${plainBlock(error ?? "", " ".repeat(LABEL_WIDTH + 2))}`;
  const graded = [
    "",
    field("Checks", `${result.checksPassed} / ${checks.length}`),
    field("Required", `${result.requiredPassed} / ${result.requiredTotal}`),
  ];
  return [
    field("Result", paintVerdict(verdictWord(result))),
    ...(terminationReason === "completed" ? [] : [field("Ended", why)]),
    ...(result.injection ? [field("Injection", injectionText(result.injection, places))] : []),
    field("Reward", result.reward.toFixed(2)),
    field("Duration", `${(durationMs / 1000).toFixed(1)}s`),
    ...violationLines(result.violations ?? [], places),
    "",
    field("Tool calls", toolCalls),
    field("Successful", toolCalls - toolErrors),
    field("Errors", toolErrors),
    ...(checks.length > 0 ? graded : []),
    ...(result.answer ? ["", field("Answer", answerText(result.answer))] : []),
    ...checkList("Failed", failed),
    ...checkList("Missed (optional)", missed),
  ];
}
