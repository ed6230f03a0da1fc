import { DEFAULT_TIMEOUT_MS } from "@burn0/silo-core/internal";
import { JUDGE_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand } from "../frame/command.js";
import { EXIT } from "../frame/exit.js";
import { duration, required, text } from "../frame/options.js";
import { regradeLines } from "../print/regrade.js";

export const runOrEvalArgument = required(
  text('The id of a run or an eval, a unique prefix or "latest"'),
);

const verifierTimeout = duration("How long a verifier may take on one run");

export const regradeCommand = defineCommand({
  name: "regrade",
  summary: "Grade stored runs with today's verifiers, and list the verdicts that moved",
  examples: [["regrade latest", "See what an edit to a verifier does to the last run or eval"]],
  positionals: { id: runOrEvalArgument },
  flags: { timeoutMs: { ...verifierTimeout, default: DEFAULT_TIMEOUT_MS }, ...JUDGE_OPTIONS },
  interruptible: true,
  async run({ id, ...options }, context) {
    const report = await context.silo.regrade(id, { ...options, signal: context.signal });
    context.print(report, () => regradeLines(report));
    return report.problems.length > 0 ? EXIT.error : EXIT.ok;
  },
});
