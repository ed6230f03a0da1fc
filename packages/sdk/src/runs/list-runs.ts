import type { TerminationReason, Violation } from "@burn0/silo-core";
import { checkedWholeNumber } from "@burn0/silo-core/internal";
import { listRunIds, readRun, type StoredRun } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";

export type ListRunsOptions = { environment?: string; task?: string; limit?: number };

/** A run in a list. The verdict is there once it is finished, and a damaged run may lack more. */
export type RunListing = {
  runId: string;
  runDir: string;
  status: StoredRun["status"];
  problem?: string;
  environment?: string;
  taskId?: string;
  trial?: number;
  evalId?: string;
  agent?: string;
  startedAt?: string;
  durationMs?: number;
  passed?: boolean;
  reward?: number;
  terminationReason?: TerminationReason;
  toolCalls?: number;
  /** There when a rule was broken. */
  violations?: Violation[];
};

function listingOf({ record, result, ...run }: StoredRun): RunListing {
  const listing: RunListing = run;
  if (record) {
    const { environment, taskId, trial, evalId, agent, startedAt, durationMs } = record;
    Object.assign(listing, { environment, taskId, trial, evalId, agent, startedAt, durationMs });
  }
  if (result) {
    const { passed, reward, terminationReason, toolCalls } = result;
    Object.assign(listing, { passed, reward, terminationReason, toolCalls });
    if (result.violations?.length) listing.violations = result.violations;
  }
  return listing;
}

export function listRuns(root: string, options: ListRunsOptions): RunListing[] {
  const { environment, task } = options;
  const limit =
    options.limit === undefined ? Infinity : checkedWholeNumber("limit", options.limit, 1);
  const found: RunListing[] = [];
  for (const id of listRunIds(root)) {
    const run = readRun(runDirOf(root, id));
    if (environment !== undefined && run.record?.environment !== environment) continue;
    if (task !== undefined && run.record?.taskId !== task) continue;
    if (found.push(listingOf(run)) === limit) break;
  }
  return found;
}
