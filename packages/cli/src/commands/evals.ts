import type { EvalListing } from "@burn0/silo-sdk";
import { EVAL_OPTIONS } from "@burn0/silo-sdk/internal";
import { defineCommand, defineGroup } from "../frame/command.js";
import { required, text, wholeNumber } from "../frame/options.js";
import { evalLines } from "../print/eval-report.js";
import { printList } from "../print/list.js";

const DEFAULT_LIMIT = 20;

function rowOf(listing: EvalListing): string[] {
  if (listing.status === "damaged")
    return [listing.evalId, "damaged", "-", "-", "-", listing.problem];
  const { evalId, status, passed, rollouts, meanReward, environment, agent } = listing;
  const figures = [`${passed}/${rollouts}`, meanReward.toFixed(2)];
  return [evalId, status, ...figures, environment, agent, listing.label ?? ""];
}

const list = defineCommand({
  name: "list",
  summary: "List stored evals, newest first",
  examples: [["evals list", "Id, status, passes, mean reward, environment, agent and label"]],
  flags: {
    env: text("Only evals of this environment"),
    limit: wholeNumber(`How many to list; the default is ${DEFAULT_LIMIT}, or all with --json`),
  },
  async run({ env: environment, ...input }, context) {
    const limit = input.limit ?? (context.json ? undefined : DEFAULT_LIMIT);
    // One more than is shown tells whether there are more.
    const evals = await context.silo.evals.list({ environment, limit: limit && limit + 1 });
    printList(context, evals.slice(0, limit), {
      row: rowOf,
      columns: [{}, {}, { align: "right" }],
      whenEmpty: "No evals found. To make one, see: npx @burn0/silo eval --help",
    });
    if (!context.json && limit && evals.length > limit) {
      context.note("There are more. Use --limit N to see them.");
    }
  },
});

const show = defineCommand({
  name: "show",
  summary: "Print an eval's report, finished or not",
  examples: [
    ["evals show latest", "The table by task, and the figures"],
    ["evals show latest --summary eval.md", "Also write it as Markdown"],
  ],
  positionals: { id: required(text("The eval's id, a unique prefix of it, its label, or latest")) },
  flags: { junit: EVAL_OPTIONS.junit, summary: EVAL_OPTIONS.summary },
  async run({ id, ...files }, context) {
    const stored = await context.silo.evals.get(id, files);
    const lines = await evalLines(stored, stored.status === "running");
    context.print(stored, () => lines);
  },
});

export const evalsCommands = defineGroup({
  name: "evals",
  summary: "Read stored evals",
  commands: [list, show],
});
