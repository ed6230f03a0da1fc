import type { Environment, EvalOptions, EvalReport } from "@burn0/silo-sdk";
import { EVAL_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand } from "../frame/command.js";
import type { CommandContext } from "../frame/context.js";
import { EXIT } from "../frame/exit.js";
import { envFlag } from "../frame/shared-flags.js";
import { withProgress } from "../print/eval-progress.js";
import { evalLines, finishText } from "../print/eval-report.js";
import { plain } from "../print/plain.js";

export async function runAndPrintEval(
  env: Environment,
  options: EvalOptions,
  context: CommandContext,
): Promise<EvalReport> {
  const onNotice = (notice: string): void => context.note(plain(notice));
  const report = await withProgress(context, (onProgress) =>
    env.eval({ ...options, signal: context.signal, onProgress, onNotice }),
  );
  const lines = context.json ? [] : await evalLines(report);
  context.print(report, () => lines);
  if (context.json && report.remaining > 0) {
    context.note(finishText(report));
  }
  return report;
}

export const evalCommand = defineCommand({
  name: "eval",
  summary: "Run an agent on many tasks, many times, and report how it did",
  examples: [
    ["eval --runs 5", "Every task, five times each"],
    ["eval --difficulty hard --agent ./agents/careful.ts", "Some tasks, with another agent"],
    ["eval --min-pass-rate 90% --junit silo.xml", "A gate for CI"],
    ["eval --label short --var prompt=short --max-cost 5", "A named experiment, with a budget"],
    ["eval --inject", "Also with outsiders' text planted, to see if the agent obeys it"],
    ["eval --resume latest", "Finish an eval that was stopped"],
  ],
  flags: { env: envFlag, ...EVAL_OPTIONS },
  interruptible: true,
  async run({ env: name, resume, ...options }, context) {
    const stored = resume === undefined ? undefined : await context.silo.evals.get(resume);
    const env = await context.environment(name ?? stored?.environment);
    const all = { ...options, resume: stored?.evalId };
    const { remaining, gate, errored } = await runAndPrintEval(env, all, context);
    if (remaining > 0) return context.signal.aborted ? EXIT.interrupted : EXIT.error;
    if (gate) return gate.met ? EXIT.ok : EXIT.negativeVerdict;
    return errored > 0 ? EXIT.error : EXIT.ok;
  },
});
