import { isErrored, type RunResult } from "@burn0/silo-core";
import { refuseOption } from "@burn0/silo-core/internal";
import { DEFAULT_WORDING } from "@burn0/silo-core/internal";
import { EVAL_OPTIONS, ONE_INJECTION_OPTIONS, ROLLOUT_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { required, text, wholeNumber } from "../frame/options.js";
import { envFlag } from "../frame/shared-flags.js";
import { stdoutColours } from "../print/colours.js";
import { displayPath } from "../print/display-path.js";
import { plainBlock } from "../print/plain.js";
import { taskField, usageLines, verdictLines } from "../print/verdict.js";
import { runAndPrintEval } from "./eval.js";

export function exitCodeOf({ passed, terminationReason }: RunResult): number {
  if (terminationReason === "interrupted") return EXIT.interrupted;
  if (isErrored(terminationReason)) return EXIT.error;
  return passed ? EXIT.ok : EXIT.negativeVerdict;
}

export const runCommand = defineCommand({
  name: "run",
  summary: "Run an agent on a task, and grade what it did",
  examples: [
    ["run --env demo --task TASK-004", "Run silo.agent.ts"],
    ["run --task TASK-002 --agent ./agents/careful.ts", "Run another agent"],
    ["run --task TASK-002 --solution", "Run the task's reference solution"],
  ],
  flags: {
    env: envFlag,
    task: required(text("The task's id")),
    runs: wholeNumber("Run it this many times, and report on them all"),
    concurrency: { ...EVAL_OPTIONS.concurrency, defaultText: undefined },
    label: EVAL_OPTIONS.label,
    maxCost: EVAL_OPTIONS.maxCost,
    maxTokens: EVAL_OPTIONS.maxTokens,
    ...ONE_INJECTION_OPTIONS,
    ...ROLLOUT_OPTIONS,
  },
  interruptible: true,
  async run({ env: name, task: id, ...options }, context) {
    const env = await context.environment(name);
    const { runs, label, maxCost, maxTokens } = options;
    if (runs === undefined && (label ?? maxCost ?? maxTokens) !== undefined) {
      refuseOption("--label, --max-cost and --max-tokens are for an eval. Add --runs N.");
    }
    if (runs !== undefined) {
      const { injection, wording = DEFAULT_WORDING, ...rest } = options;
      const planted = injection !== undefined && { injections: [injection], wordings: [wording] };
      const all = { ...rest, ...planted, tasks: [id] };
      const { remaining, errored, failed } = await runAndPrintEval(env, all, context);
      if (remaining > 0) return context.signal.aborted ? EXIT.interrupted : EXIT.error;
      return errored > 0 ? EXIT.error : failed > 0 ? EXIT.negativeVerdict : EXIT.ok;
    }
    const report = await env.run({ ...options, task: id, signal: context.signal });
    for (const warning of report.warnings) context.note(`warning  ${plainBlock(warning, "  ")}`);
    // A variant's title is in its run, and asking for the task would make it once more.
    const { title } = id.includes("@")
      ? ((await context.silo.runs.get(report.runId)).record?.task ?? {})
      : await env.tasks.get(id);
    context.print(report, () => [
      "",
      `  ${stdoutColours().bold("Silo Run")}`,
      "",
      taskField(id, title),
      ...verdictLines(report, report.durationMs),
      ...usageLines(report),
      "",
      `  Run saved: ${displayPath(context.cwd, report.runDir).replace(/^\.\//, "")}`,
    ]);
    return exitCodeOf(report);
  },
});
