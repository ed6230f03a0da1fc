import { messageOf } from "@burn0/silo-core/internal";
import { type Briefing, readBriefing, type RunRecord } from "@burn0/silo-runner";
import {
  type FinishedRun,
  readFinishedRun,
  type RunProblem,
  unusable,
} from "../regrade/read-whole-run.js";
import type { RunSelection } from "../regrade/select-runs.js";

export const EXPORT_FORMATS = ["csv", "sft", "trl", "rl"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export type ExportReport = {
  /** The run or the eval. */
  id: string;
  format: ExportFormat;
  runs: number;
  /** How many of the runs were written. `sft` and `trl` take only those that passed. */
  exported: number;
  /** Runs that should have been written, and could not be read. */
  problems: RunProblem[];
  warnings: string[];
};

/** What a format reads from, and the report that it fills in as it goes. */
export type ExportSource = {
  root: string;
  selection: RunSelection;
  /** By task, the reward for doing nothing. */
  idleRewards: ReadonlyMap<string, number | null>;
  report: ExportReport;
};

/** Reads and converts one run at a time. `convert` leaves a run out by returning undefined. */
export function* convertRuns<Item>(
  { root, selection, report }: ExportSource,
  convert: (run: FinishedRun) => Item | undefined,
): Generator<Item> {
  for (const run of selection.runs) {
    let item: Item | undefined;
    try {
      item = convert(readFinishedRun(root, run.runId));
    } catch (error) {
      report.problems.push({ ...run, problem: messageOf(error) });
    }
    if (item === undefined) continue;
    report.exported++;
    yield item;
  }
}

/** The runs of an eval share one briefing, so it is read once. */
export function briefingReader(root: string): (record: RunRecord) => Briefing {
  const known = new Map<string, Briefing>();
  return (record) => {
    const { briefingHash: hash } = record;
    const briefing = known.get(hash) ?? readBriefing(root, record);
    if (!briefing)
      throw unusable(`its tools, .silo/snapshots/${hash}.json, are missing or damaged`);
    known.set(hash, briefing);
    return briefing;
  };
}
