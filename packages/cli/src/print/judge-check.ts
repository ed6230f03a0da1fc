import type { JudgeCheckReport } from "@burn0/silo-sdk";
import { stdoutColours } from "./colours.js";
import { firstOf } from "./list.js";
import { plain } from "./plain.js";
import { inlineValue } from "./values.js";
import { field, judgeUsageLines } from "./verdict.js";

function shareText({ count, of, interval }: JudgeCheckReport["falsePasses"]): string {
  if (of === 0) return "unknown: no example has that label";
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  return `${count} of ${of}, ${percent(count / of)} (95% interval ${interval.map(percent).join(" to ")})`;
}

export function judgeCheckLines(report: JudgeCheckReport): string[] {
  const { disagreements, problems } = report;
  return [
    "",
    `  ${stdoutColours().bold(`Check of the judge ${plain(report.judge)}`)}`,
    "",
    field("Agreement", shareText(report.agreement)),
    field("False pass", shareText(report.falsePasses)),
    field("False failure", shareText(report.falseFailures)),
    ...judgeUsageLines(report),
    "",
    ...firstOf(disagreements, ({ example, label, question, text, score, reason }) => [
      `  Example ${example}: a false ${label ? "failure" : "pass"}, scored ${score}`,
      `    Question  ${inlineValue(question, false)}`,
      `    Text      ${inlineValue(text, false)}`,
      `    Reason    ${inlineValue(reason, false)}`,
    ]),
    ...firstOf(problems, ({ example, problem }) => [
      plain(`  Example ${example} got no verdict, and is in no figure: ${problem}`),
    ]),
  ];
}
