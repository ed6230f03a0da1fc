import { JUDGE_CHECK_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand, defineGroup } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { required, text } from "../frame/options.js";
import { judgeCheckLines } from "../print/judge-check.js";

const check = defineCommand({
  name: "check",
  summary: "Run a judge over labelled examples, and say how often it agrees",
  examples: [
    ["judge check examples.jsonl --judge-model openai/gpt-4o", "See whether to trust this judge"],
  ],
  positionals: {
    file: required(text("JSON Lines, JSON or CSV, with question, text and label in each example")),
  },
  flags: JUDGE_CHECK_OPTIONS,
  interruptible: true,
  async run({ file, ...options }, context) {
    const report = await context.silo.checkJudge(file, { ...options, signal: context.signal });
    context.print(report, () => judgeCheckLines(report));
    return report.problems.length > 0 ? EXIT.error : EXIT.ok;
  },
});

export const judgeCommands = defineGroup({
  name: "judge",
  summary: "Measure a judge",
  commands: [check],
});
