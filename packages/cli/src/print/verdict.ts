import { isErrored, type RunResult } from "@burn0/silo-core";
import { stdoutColours } from "./colours.js";
import { plain, plainBlock } from "./plain.js";

const LABEL_WIDTH = 14;

export const field = (label: string, value: string | number): string =>
  `  ${label.padEnd(LABEL_WIDTH)}${value}`;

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

/** A run's verdict, counts and failed checks. */
export function verdictLines(result: RunResult, durationMs: number): string[] {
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
    field("Reward", result.reward.toFixed(2)),
    field("Duration", `${(durationMs / 1000).toFixed(1)}s`),
    "",
    field("Tool calls", toolCalls),
    field("Successful", toolCalls - toolErrors),
    field("Errors", toolErrors),
    ...(checks.length > 0 ? graded : []),
    ...checkList("Failed", failed),
    ...checkList("Missed (optional)", missed),
  ];
}
