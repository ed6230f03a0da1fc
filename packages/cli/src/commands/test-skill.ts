import type { SkillResult } from "@burn0/silo-sdk";
import { defineCommand } from "../frame/command.js";
import { createContext } from "../frame/context.js";
import { EXIT } from "../frame/exit.js";
import {
  reportingSkillErrors,
  skillArguments,
  skillFile,
  skillTimeout,
} from "../frame/skill-flags.js";
import { checkLines } from "../print/checks.js";
import { formatJson, plainBlock } from "../print/plain.js";

function resultLines(result: SkillResult): string[] {
  if (!result.ok) return [plainBlock(`${result.error.code}  ${result.error.message}`)];
  const { output, rawData = null } = result;
  return [
    typeof output === "string" ? plainBlock(output) : formatJson(output),
    ...(rawData === null
      ? []
      : ["", `rawData, which the model does not get: ${formatJson(rawData)}`]),
  ];
}

export const testCommand = defineCommand({
  name: "test",
  summary: "Run a skill's tool as a headless agent would, and check what comes out",
  examples: [["test github-skill/skill.ts greet --name Ada", "Try one tool"]],
  positionals: { skill: skillFile, args: skillArguments },
  flags: { timeoutMs: skillTimeout },
  passThrough: true,
  interruptible: true,
  run({ skill, args, timeoutMs }, given) {
    const context = createContext({ ...given, json: given.json || args.includes("--json") });
    return reportingSkillErrors(context.json, async () => {
      const { silo, signal } = context;
      if (args.at(-1) === "--help") {
        return silo.skills.run(skill, {
          args,
          input: process.stdin,
          output: process.stdout,
          signal,
        });
      }
      const report = await silo.skills.test(skill, args, { timeoutMs, signal });
      context.print(report, () => [
        ...resultLines(report.result),
        "",
        ...checkLines(report.checks),
      ]);
      return report.ok ? EXIT.ok : EXIT.negativeVerdict;
    });
  },
});
