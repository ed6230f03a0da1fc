import type { Violation } from "@burn0/silo-core";
import type { RegradeReport } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { firstOf } from "./list.js";
import { plain } from "./plain.js";
import { field, judgeUsageLines, paintVerdict } from "./verdict.js";

type Moved = RegradeReport["moved"][number];

export const problemLines = (problems: RegradeReport["problems"], verb: string): string[] =>
  firstOf(problems, ({ runId, problem }) => [plain(`  Could not ${verb} ${runId}: ${problem}`)]);

const verdictText = ({ passed, reward, errored }: Moved["before"]): string =>
  errored
    ? paintVerdict("ERROR")
    : `${paintVerdict(passed ? "PASS" : "FAIL")} ${reward.toFixed(2)}`;

const checkText = (passed: boolean | null): string =>
  passed === null ? "absent" : passed ? "passed" : "failed";

/** The rules that `verdict` breaks and `other` does not. */
const onlyIn = (verdict: Moved["before"], other: Moved["before"]): Violation[] =>
  verdict.violations?.filter(({ rule }) => !other.violations?.some((one) => one.rule === rule)) ??
  [];

function movedLines({ runId, taskId, before, after, checks }: Moved): string[] {
  return [
    `  ${plain(taskId)}  ${verdictText(before)} → ${verdictText(after)}  ${plain(runId)}`,
    ...onlyIn(after, before).map(({ rule, detail }) =>
      plain(`    ${rule}: kept → broken. ${detail}`),
    ),
    ...onlyIn(before, after).map(({ rule }) => plain(`    ${rule}: broken → kept`)),
    ...checks.map(
      (each) => `    ${plain(each.label)}: ${checkText(each.before)} → ${checkText(each.after)}`,
    ),
  ];
}

function violationLines({
  violationsBefore,
  violationsAfter,
  brokenRules,
}: RegradeReport): string[] {
  if (brokenRules.length === 0) return [];
  return [
    field("Violations", `${violationsBefore} → ${violationsAfter}`),
    ...brokenRules.map(({ rule, before, after }) =>
      field("", `${plain(rule)}: ${before} → ${after}`),
    ),
  ];
}

export function regradeLines(report: RegradeReport): string[] {
  const { bold, yellow } = stdoutColours();
  const { runs, regraded, errored, moved, problems } = report;
  const warnings = [
    report.seedChanged &&
      "The seed has changed. Runs were graded on the seed that they started from.",
    report.taskChanged &&
      "A task has changed. Verifiers were given today's, which the agent did not see.",
  ].filter((warning) => warning !== false);
  return [
    "",
    `  ${bold(`Regrade of ${plain(report.id)}`)}`,
    "",
    field("Regraded", `${regraded} / ${runs}`),
    ...(errored > 0 ? [field("Errored", `${errored}, cut short and so not graded`)] : []),
    field("Passed", `${report.passedBefore} → ${report.passedAfter}`),
    ...violationLines(report),
    field("Moved", moved.length),
    ...judgeUsageLines(report),
    "",
    ...firstOf(moved, movedLines),
    ...problemLines(problems, "regrade"),
    ...warnings.map((warning) => `  ${yellow("warning")}  ${warning}`),
    "  The stored runs are unchanged.",
  ];
}
