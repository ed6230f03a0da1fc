import { SiloError } from "@burn0/silo-core";
import type { RunListing } from "@burn0/silo-sdk";
import { defineCommand, defineGroup } from "../frame/command.js";
import { required, text, toggle, wholeNumber } from "../frame/options.js";
import { displayPath } from "../print/display-path.js";
import { printList } from "../print/list.js";
import { runLines } from "../print/stored-run.js";
import { brokenRulesNote, paintVerdict, verdictWord } from "../print/verdict.js";
import { pruneCommand } from "./runs-prune.js";

const DEFAULT_LIMIT = 20;

export const runIdArgument = required(text("The run's id, a unique prefix of it, or latest"));

function rowOf(run: RunListing): string[] {
  const { runId, status, passed = false, terminationReason, reward } = run;
  return [
    runId,
    terminationReason ? verdictWord({ passed, terminationReason }) : status.toUpperCase(),
    reward?.toFixed(2) ?? "-",
    run.environment ?? "-",
    run.taskId ?? "-",
    run.problem ?? run.agent ?? "-",
    ...brokenRulesNote(run.violations),
  ];
}

const list = defineCommand({
  name: "list",
  summary: "List stored runs, newest first",
  examples: [
    ["runs list", `The ${DEFAULT_LIMIT} newest: id, verdict, reward, environment, task and agent`],
    ["runs list --task TASK-004 --all", "Every run of one task"],
  ],
  flags: {
    env: text("Only runs of this environment"),
    task: text("Only runs of this task"),
    limit: wholeNumber(`How many to list; the default is ${DEFAULT_LIMIT}, or all with --json`),
    all: toggle("List every run"),
  },
  async run({ env: environment, task, all, ...input }, context) {
    if (all && input.limit !== undefined) {
      throw new SiloError("invalid_option", "Give --all or --limit, not both.");
    }
    const limit = input.limit ?? (all || context.json ? undefined : DEFAULT_LIMIT);
    const isFiltered = environment !== undefined || task !== undefined;
    const runs = await context.silo.runs.list({ environment, task, limit });
    printList(context, runs, {
      row: rowOf,
      columns: [{}, { paint: paintVerdict }, { align: "right" }],
      whenEmpty: isFiltered
        ? "No runs match. To see them all: npx @burn0/silo runs list"
        : "No runs yet. To make one, see: npx @burn0/silo run --help",
    });
    if (context.json || runs.length !== limit) return;
    const more = (await context.silo.runs.count()) - limit;
    // Counting the matches would mean opening every run.
    const note = isFiltered ? "Older runs may match too" : `${more} more`;
    if (more > 0) context.note(`${note}. Use --limit N or --all to see them.`);
  },
});

const show = defineCommand({
  name: "show",
  summary: "Print a run's verdict, and what happened step by step",
  examples: [
    ["runs show latest", "The checks, each call, and the fields that it changed"],
    ["runs show latest --full", "The same with nothing shortened"],
  ],
  positionals: { id: runIdArgument },
  flags: { full: toggle("Shorten nothing") },
  async run({ id, full }, context) {
    const run = await context.silo.runs.get(id);
    const timeline = await context.silo.runs.timeline(run.runId);
    context.print({ ...run, timeline }, () => [
      ...runLines(run, timeline, full),
      "",
      `  Files: ${displayPath(context.cwd, run.runDir)}`,
    ]);
  },
});

export const runsCommands = defineGroup({
  name: "runs",
  summary: "Read and prune stored runs",
  commands: [list, show, pruneCommand],
});
