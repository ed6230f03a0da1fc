import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readEval, readRows } from "@burn0/silo-eval";
import { evalDirOf } from "@burn0/silo-eval/internal";
import { siloPaths, writeFileAtomic } from "@burn0/silo-project";
import { is } from "@burn0/silo-project/internal";
import { listRunIds, readRun } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";
import { outcomeOf, rulesBrokenIn, runLine } from "./run-line.js";
import type { RunLine } from "./shapes.js";

/** How many folders one request may open. The next carries on. */
const MOST_OPENED = 2000;
/** Fewer runs than this open faster than a file of them is worth. */
const WORTH_SAVING = 1000;

/** No filter asks for it, and no page is sent it. */
const UNREAD = "unread" as RunLine["outcome"];

/** `lines` are newest first. The `unread` runs among them have only their ids so far. */
export type RunIndex = { read(): { lines: RunLine[]; unread: number } };

const text = is.maybe(is.text);
const areLines = is.listOf(
  is.having({
    runId: is.text,
    outcome: is.text,
    reward: is.maybe(is.number),
    environment: text,
    taskId: text,
    title: text,
    agent: text,
    broke: is.maybe(is.listOf(is.text)),
  }),
);

/** Whatever fails here, each run's own folder still has the truth. */
function attempt<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

function linesOfEval(evalDir: string): RunLine[] {
  const { environment, agent, tasks } = readEval(evalDir);
  const titles = new Map(tasks.map(({ id, title }) => [id, title]));
  return readRows(evalDir).map((row) => {
    const { runId, taskId, reward } = row;
    const [title, outcome, broke] = [titles.get(taskId), outcomeOf(row), rulesBrokenIn(row)];
    return { runId, outcome, reward, environment, taskId, title, agent, broke };
  });
}

/**
 * A line for every run, without opening each. A graded run never changes, so its line is kept: it
 * comes from its eval's rows, or from a file in the cache that only the viewer writes.
 */
export function runIndexOf(root: string): RunIndex {
  const file = join(siloPaths(root).cache, "viewer", "runs.json");
  const known = new Map<string, RunLine>();
  const evalsRead = new Set<string>();
  /** Runs that their folders alone could tell of. */
  const loose = new Set<string>();
  /** Kept only until every run has been read, so that each request gets further than the last. */
  const unfinished = new Map<string, RunLine>();
  let saved: number | undefined;

  function load(): number {
    const stored = attempt((): unknown => JSON.parse(readFileSync(file, "utf8")));
    for (const line of areLines(stored) ? (stored as RunLine[]) : []) {
      known.set(line.runId, line);
      loose.add(line.runId);
    }
    return loose.size;
  }

  function open(runId: string): RunLine {
    const run = readRun(runDirOf(root, runId));
    const { startedAt: _startedAt, trial: _trial, ...line } = runLine(run);
    const evalId = run.record?.evalId;
    if (evalId !== undefined && !evalsRead.has(evalId)) {
      evalsRead.add(evalId);
      const lines = attempt(() => linesOfEval(evalDirOf(root, evalId))) ?? [];
      for (const one of lines) known.set(one.runId, one);
    }
    if (run.status === "finished") {
      known.set(runId, line);
      loose.add(runId);
    } else unfinished.set(runId, line);
    return line;
  }

  function read(): ReturnType<RunIndex["read"]> {
    saved ??= load();
    const ids = listRunIds(root);
    let [opened, unread] = [0, 0];
    const lines = ids.map((runId): RunLine => {
      const line = known.get(runId) ?? unfinished.get(runId);
      if (line) return line;
      if (opened++ < MOST_OPENED) return open(runId);
      unread++;
      return { runId, outcome: UNREAD };
    });
    if (unread > 0) return { lines, unread };
    unfinished.clear();
    if (loose.size - saved >= WORTH_SAVING) {
      saved = loose.size;
      const kept = lines.filter(({ runId }) => loose.has(runId));
      attempt(() => writeFileAtomic(file, JSON.stringify(kept)));
    }
    return { lines, unread };
  }

  return { read };
}
