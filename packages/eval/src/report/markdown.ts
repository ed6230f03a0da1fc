import { familyOf } from "../statistics/by-family.js";
import type { EvalReport } from "./eval-report.js";
import { headlinesOf, percent } from "./headlines.js";
import { injectionTables } from "./injection-tables.js";

/** Text that cannot end a cell, or start a tag, a link or any emphasis. */
const cell = (value: string | number): string =>
  String(value)
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .replace(/[\\`*[\]<>|~&$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");

function table(head: string[], rows: (string | number)[][]): string[] {
  if (rows.length === 0) return [];
  const line = (cells: (string | number)[]): string => `| ${cells.map(cell).join(" | ")} |`;
  return [line(head), line(head.map(() => "---")), ...rows.map(line), ""];
}

/** A summary for a pull request or a CI job's page. */
export function markdownOf(report: EvalReport): string {
  return [
    `## Silo eval: ${cell(report.agent)} in ${cell(report.environment)}`,
    "",
    ...headlinesOf(report).map(([label, value]) => `- **${label}:** ${cell(value)}`),
    "",
    ...injectionTables(report.injections).flatMap(({ head, rows }) => table(head, rows)),
    ...table(
      ["Rollouts", "Broken rule", "For example"],
      report.brokenRules.map(({ rollouts, rule, taskId, detail }) => [
        rollouts,
        rule,
        `${taskId}: ${detail}`,
      ]),
    ),
    ...table(
      ["Task", "Title", "Passed", "Errored", "Reward", "Doing nothing"],
      report.tasks
        .filter(({ taskId }) => !familyOf(taskId))
        .map((task) => [
          task.taskId,
          task.title,
          `${task.passed} / ${task.rollouts}`,
          task.errored,
          task.rollouts > 0 ? task.meanReward.toFixed(2) : "-",
          task.idleReward?.toFixed(2) ?? "-",
        ]),
    ),
    ...table(
      ["Family", "Title", "Variants", "Passed", "95% interval", "Errored", "Reward"],
      report.families.map((row) => [
        row.family,
        row.title,
        row.variants,
        `${row.passed} / ${row.rollouts}`,
        row.interval.map(percent).join(" to "),
        row.errored,
        row.rollouts > 0 ? row.meanReward.toFixed(2) : "-",
      ]),
    ),
    ...table(
      ["Failures", "Task", "Check"],
      report.failingLabels.map(({ failures, tasks, taskId, label }) => [
        failures,
        tasks > 1 ? `${tasks} tasks` : taskId,
        label,
      ]),
    ),
    ...table(
      ["Rollouts", "Ended as", "For example"],
      report.endings.map(({ rollouts, reason, error }) => [rollouts, reason, error ?? ""]),
    ),
    `Eval ${cell(report.evalId)}`,
    "",
  ].join("\n");
}
