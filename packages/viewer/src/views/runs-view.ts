import { readRun } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";
import { auditCodeOf } from "../audit-code.js";
import { mentions } from "../mentions.js";
import { paged } from "../paged.js";
import type { RunIndex } from "./run-index.js";
import { runLine } from "./run-line.js";
import type { Query, RunLine, RunsView } from "./shapes.js";

const MOST_CHOICES = 500;

const byName = new Intl.Collator("en", { numeric: true }).compare;

const familyOf = (taskId?: string): string | undefined => taskId?.replace(/@\d+$/, "");

function hasOutcome(line: RunLine, wanted?: string): boolean {
  if (wanted === "violation") return line.broke !== undefined;
  if (wanted === "counterexample") return auditCodeOf(line) !== undefined;
  return !wanted || line.outcome === wanted;
}

/** Names are ranked once, since comparing them is slow and they are few beside the runs. */
function byText(lines: RunLine[], field: "taskId" | "agent"): RunLine[] {
  const names = [...new Set(lines.map((line) => line[field] ?? ""))].sort(byName);
  const ranks = new Map(names.map((name, at) => [name, at]));
  const rank = (line: RunLine): number => ranks.get(line[field] ?? "") ?? 0;
  return lines.sort((a, b) => rank(a) - rank(b));
}

function inOrder(lines: RunLine[], sort?: string): RunLine[] {
  if (sort === "oldest") return lines.reverse();
  if (sort === "lowest") return lines.sort((a, b) => (a.reward ?? 2) - (b.reward ?? 2));
  if (sort === "highest") return lines.sort((a, b) => (b.reward ?? -1) - (a.reward ?? -1));
  if (sort === "task") return byText(lines, "taskId");
  return sort === "agent" ? byText(lines, "agent") : lines;
}

function choicesOf(lines: RunLine[], nameOf: (line: RunLine) => string | undefined): string[] {
  const names = [...new Set(lines.map(nameOf))].filter((name) => name !== undefined);
  return names.slice(0, MOST_CHOICES).sort(byName);
}

/** One page of the runs that fit the query. Only those on it are opened. */
export function runsView(root: string, index: RunIndex, query: Query): RunsView {
  const { env, task, agent, outcome, q } = query;
  const { lines, unread } = index.read();
  const isSought = mentions(q);
  const inEnvironment = env ? lines.filter((line) => line.environment === env) : lines;
  const fitting = inEnvironment.filter(
    (line) =>
      (!task || line.taskId === task || familyOf(line.taskId) === task) &&
      (!agent || line.agent === agent) &&
      hasOutcome(line, outcome) &&
      isSought(
        line.runId,
        line.taskId,
        line.title,
        line.agent,
        line.environment,
        line.outcome,
        line.broke?.join(),
      ),
  );
  // The audit's runs would bury the user's own, so they are listed only when asked for.
  const isListed = (line: RunLine): boolean =>
    auditCodeOf(line) === undefined || outcome === "counterexample" || Boolean(agent || q?.trim());
  const listed = fitting.filter(isListed);
  const page = paged(inOrder(listed, query.sort), 15, query.runs);
  return {
    runs: {
      ...page,
      items: page.items.map(({ runId }) => runLine(readRun(runDirOf(root, runId)))),
    },
    hasRuns: lines.length > 0,
    counterexamples: fitting.length - listed.length,
    unread,
    choices: {
      env: choicesOf(lines, (line) => line.environment),
      task: choicesOf(inEnvironment, (line) => familyOf(line.taskId)),
      agent: choicesOf(inEnvironment, (line) => (auditCodeOf(line) ? undefined : line.agent)),
    },
  };
}
