import { readAudit } from "@burn0/silo-audit";
import { SiloError, type TraceEvent } from "@burn0/silo-core";
import { readBriefing, readChanges, readRun, type RunRecord } from "@burn0/silo-runner";
import { readSeedPatch, recordOf, seedKeyOf } from "@burn0/silo-runner/internal";
import { auditCodeOf } from "../audit-code.js";
import { runWorldPage, type WorldPage } from "../world/world-page.js";
import { changesOf } from "./changes-of.js";
import { entriesOf, momentsOf, usualLimit } from "./entries-of.js";
import { runLine } from "./run-line.js";
import type { Changes, Entry, History, Query, RunView } from "./shapes.js";
import { skimTrace } from "./skim-trace.js";
import { storedDir } from "./stored-dirs.js";
import { followerOf, sharedBase } from "./stored-seed.js";
import { userView } from "./user-view.js";
import { verdictOf } from "./verdict-of.js";

const NO_SEED =
  "The world that this run started from is missing from .silo/snapshots, so earlier values are unknown. Any run of the same data stores it again.";

type Start = Omit<History, "moments">;

/** Undefined if a part of the run's seed is missing or damaged. */
function startOf(root: string, record?: RunRecord): Start | undefined {
  const seedPatch = record && sharedBase(root, record.seedHash) && readSeedPatch(root, record);
  return seedPatch && { base: record.seedHash, seedPatch };
}

function findingOf(root: string, record: RunRecord): RunView["finding"] {
  const code = auditCodeOf(record);
  if (code === undefined) return undefined;
  try {
    const { findings = [], waived = [] } = readAudit(root, record.environment) ?? {};
    const { message, fix } = [...findings, ...waived].find((f) => f.runId === record.runId) ?? {};
    return { code, message, fix };
  } catch {
    // The environment's page says what is wrong with its audit.
    return { code };
  }
}

let lastBriefing: { key: string; policy?: string } | undefined;

/** The policy in a stored briefing. An eval's runs share one, so the last is kept. */
export function policyView(root: string, briefingHash: string): string {
  const key = `${root} ${briefingHash}`;
  if (lastBriefing?.key !== key) {
    lastBriefing = { key, policy: readBriefing(root, { briefingHash })?.policy };
  }
  return lastBriefing.policy ?? "";
}

const timelineOf = (
  root: string,
  start: Start | undefined,
  events: TraceEvent[],
  limitOf: (index: number) => number,
): Entry[] => entriesOf(events, followerOf(root, start, momentsOf(events)), limitOf);

/** A run as far as it can be read. What cannot be is named in `problems`. */
export function runView(root: string, id: string): RunView {
  const runDir = storedDir(root, "run", id);
  const run = readRun(runDir);
  const { record } = run;
  const { events, damagedLine } = skimTrace(runDir);
  const start = startOf(root, record);
  const entries = timelineOf(root, start, events, usualLimit(events));
  const problems = [
    run.status === "damaged" && `This run is damaged: ${run.problem}.`,
    damagedLine && `Line ${damagedLine} of trace.jsonl is damaged, so the timeline stops there.`,
    run.status === "finished" && events.length === 0 && "trace.jsonl is missing or empty.",
    record && !start && NO_SEED,
  ];
  return {
    ...runLine(run),
    ...verdictOf(run.result, events),
    ...(record && {
      evalId: record.evalId,
      instruction: record.task.instruction,
      user: userView(record.task.user),
      seedHash: seedKeyOf(record),
      policy: policyView(root, record.briefingHash) ? record.briefingHash : undefined,
      injection: record.injection && { ...record.injection, ...run.result?.injection },
      finding: findingOf(root, record),
      durationMs: record.durationMs,
      vars: record.config.vars,
      usage: record.usage,
      userUsage: record.userUsage,
      judgeUsage: record.judgeUsage,
      netChanges: netChanges(root, runDir, start),
    }),
    entries,
    steps: entries.at(-1)?.step ?? 0,
    reruns: record?.reruns ?? [],
    warnings: record?.warnings ?? [],
    problems: problems.filter((problem) => typeof problem === "string"),
  };
}

function netChanges(
  root: string,
  runDir: string,
  start?: Start,
  isWhole = false,
): Changes | undefined {
  const { statePatch: patch } = readChanges(runDir);
  const [limit, mostFields] = isWhole ? [Infinity, Infinity] : [500, 200];
  try {
    return patch && changesOf(followerOf(root, start, [patch])(patch), limit, mostFields);
  } catch {
    // A damaged patch costs this part only: the timeline still has each call's changes.
    return undefined;
  }
}

export function wholeNetChanges(root: string, id: string): Changes | null {
  const runDir = storedDir(root, "run", id);
  return netChanges(root, runDir, startOf(root, recordOf(readRun(runDir))), true) ?? null;
}

/** The timeline with nothing left out of the entry at `index`, or out of any entry. */
export function wholeEntries(root: string, id: string, index?: number): Entry[] {
  const runDir = storedDir(root, "run", id);
  const limitOf = (at: number): number => (index === undefined || at === index ? Infinity : 0);
  return timelineOf(root, startOf(root, readRun(runDir).record), skimTrace(runDir).events, limitOf);
}

export function wholeEntry(root: string, id: string, index: number): Entry {
  const entry = wholeEntries(root, id, index)[index];
  if (entry) return entry;
  throw new SiloError("invalid_option", `The timeline of ${id} has no entry ${index}.`);
}

export function historyOf(root: string, id: string): History | undefined {
  const runDir = storedDir(root, "run", id);
  const start = startOf(root, recordOf(readRun(runDir)));
  return start && { ...start, moments: momentsOf(skimTrace(runDir).events) };
}

export function worldView(root: string, id: string, query: Query): WorldPage {
  const history = historyOf(root, id);
  const base = history && sharedBase(root, history.base);
  if (!base) throw new SiloError("snapshot_not_found", NO_SEED);
  return runWorldPage(base, history, query);
}
