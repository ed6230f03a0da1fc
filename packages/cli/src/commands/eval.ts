import type { Environment, EvalOptions, EvalReport } from "@burn0/silo-sdk";
import { defineCommand } from "../frame/command.js";
import type { CommandContext } from "../frame/context.js";
import { EXIT } from "../frame/exit.js";
import { fraction, repeated, text, toggle, wholeNumber } from "../frame/options.js";
import { rolloutFlags } from "../frame/rollout-flags.js";
import { envFlag } from "../frame/shared-flags.js";
import { withProgress } from "../print/eval-progress.js";
import { evalLines } from "../print/eval-report.js";
import { plain } from "../print/plain.js";

export const concurrencyFlag = {
  ...wholeNumber("How many rollouts run at once"),
  defaultText: "4",
};

export const reportFileFlags = {
  junit: text("Write JUnit XML to this file"),
  summary: text("Write a Markdown summary to this file"),
};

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
    context.note(`To finish it: npx @burn0/silo eval --resume ${report.evalId}`);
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
    ["eval --resume latest", "Finish an eval that was stopped"],
  ],
  flags: {
    env: envFlag,
    task: repeated(text("Only this task")),
    tag: repeated(text("Only tasks with this tag")),
    difficulty: repeated(text("Only tasks of this difficulty")),
    runs: { ...wholeNumber("How many rollouts each task gets"), defaultText: "1" },
    concurrency: { ...concurrencyFlag, defaultText: "4, or with --queue, enough for every worker" },
    queue: text("A Redis URL, whose workers run the rollouts; none to resume without it"),
    resume: text("Finish this eval: its id, a unique prefix of it, or latest"),
    retryErrored: toggle("With --resume, also run the errored rollouts again"),
    minPassRate: fraction("Exit 1 if the pass rate is below this: 0.9 or 90%"),
    ...reportFileFlags,
    ...rolloutFlags,
  },
  interruptible: true,
  async run({ env: name, task: tasks, tag: tags, resume, ...options }, context) {
    const stored = resume === undefined ? undefined : await context.silo.evals.get(resume);
    const env = await context.environment(name ?? stored?.environment);
    const all = { ...options, tasks, tags, resume: stored?.evalId };
    const { remaining, gate, errored } = await runAndPrintEval(env, all, context);
    if (remaining > 0) return context.signal.aborted ? EXIT.interrupted : EXIT.error;
    if (gate) return gate.met ? EXIT.ok : EXIT.negativeVerdict;
    return errored > 0 ? EXIT.error : EXIT.ok;
  },
});
