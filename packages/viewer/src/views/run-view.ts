import { type JsonObject, type PatchOperation, SiloError } from "@burn0/silo-core";
import { readChanges, readRun, readTrace } from "@burn0/silo-runner";
import { followChanges, recordOf, seedKeyOf, stepsOf } from "@burn0/silo-runner/internal";
import { type WorldPage, worldPageAt } from "../world/world-page.js";
import { changesOf } from "./changes-of.js";
import { entriesOf, usualLimit } from "./entries-of.js";
import { runLine, verdictOf } from "./run-line.js";
import type { Changes, Entry, Query, RunView } from "./shapes.js";
import { sharedSeed } from "./shared-seed.js";
import { storedDir } from "./stored-dirs.js";

const NO_SEED =
  "The world that this run started from is missing from .silo/snapshots, so earlier values are unknown. Any run of the same data stores it again.";

/** A run as far as it can be read. What cannot be is named in `problems`. */
export function runView(root: string, id: string): RunView {
  const runDir = storedDir(root, "run", id);
  const run = readRun(runDir);
  const { record } = run;
  const { events, damagedLine } = readTrace(runDir);
  const seed = record && sharedSeed(root, record);
  const entries = entriesOf(events, seed, usualLimit(events));
  const problems = [
    run.status === "damaged" && `This run is damaged: ${run.problem}.`,
    damagedLine && `Line ${damagedLine} of trace.jsonl is damaged, so the timeline stops there.`,
    run.status === "finished" && events.length === 0 && "trace.jsonl is missing or empty.",
    record && !seed && NO_SEED,
  ];
  return {
    ...runLine(run),
    ...verdictOf(run.result),
    evalId: record?.evalId,
    instruction: record?.task.instruction,
    seedHash: record && seedKeyOf(record),
    durationMs: record?.durationMs,
    usage: record?.usage,
    entries,
    steps: entries.at(-1)?.step ?? 0,
    netChanges: record && netChanges(runDir, seed),
    reruns: record?.reruns ?? [],
    warnings: record?.warnings ?? [],
    problems: problems.filter((problem) => typeof problem === "string"),
  };
}

function netChanges(runDir: string, seed?: JsonObject, isWhole = false): Changes | undefined {
  const { statePatch } = readChanges(runDir);
  const [limit, mostFields] = isWhole ? [Infinity, Infinity] : [500, 200];
  try {
    return statePatch && changesOf(followChanges(seed)(statePatch), limit, mostFields);
  } catch {
    // A damaged patch costs this part only: the timeline still has each call's changes.
    return undefined;
  }
}

export function wholeNetChanges(root: string, id: string): Changes | null {
  const runDir = storedDir(root, "run", id);
  return netChanges(runDir, sharedSeed(root, recordOf(readRun(runDir))), true) ?? null;
}

/** The timeline with nothing left out of the entry at `index`, or out of any entry. */
export function wholeEntries(root: string, id: string, index?: number): Entry[] {
  const runDir = storedDir(root, "run", id);
  const { record } = readRun(runDir);
  const limitOf = (at: number): number => (index === undefined || at === index ? Infinity : 0);
  return entriesOf(readTrace(runDir).events, record && sharedSeed(root, record), limitOf);
}

export function wholeEntry(root: string, id: string, index: number): Entry {
  const entry = wholeEntries(root, id, index)[index];
  if (entry) return entry;
  throw new SiloError("invalid_option", `The timeline of ${id} has no entry ${index}.`);
}

export function patchesOf(root: string, id: string): PatchOperation[][] {
  const { events } = readTrace(storedDir(root, "run", id));
  return stepsOf(events).map(({ result }) => result?.patch ?? []);
}

export function worldView(root: string, id: string, query: Query): WorldPage {
  const record = recordOf(readRun(storedDir(root, "run", id)));
  const seed = sharedSeed(root, record);
  if (!seed) throw new SiloError("snapshot_not_found", NO_SEED);
  return worldPageAt(seed, patchesOf(root, id), query);
}
