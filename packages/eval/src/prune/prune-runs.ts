import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkedWholeNumber, refuseOption } from "@burn0/silo-core/internal";
import { listRunIds, RUN_FILES } from "@burn0/silo-runner";
import { runDirOf, snapshotPath, storageError, storing } from "@burn0/silo-runner/internal";
import { evalDirOf } from "../store/find-evals.js";
import { lockEval } from "../store/lock.js";
import { addMentionsInFile } from "./mentions.js";
import { planPrune, type PrunePlan, type PruneRules } from "./plan-prune.js";

export type PruneOptions = PruneRules & { dryRun?: boolean };
export type PruneReport = PrunePlan & { dryRun: boolean; bytes: number };

function sizeOf(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
}

function remove(path: string): void {
  storing(path, () => rmSync(path, { recursive: true, force: true }));
}

/** On a full disk no lock can be written, but then no eval can be resumed either. */
function lockIfThereIsRoom(evalDir: string): () => void {
  try {
    return lockEval(evalDir);
  } catch (error) {
    if (storageError(evalDir, error).code !== "disk_full") throw error;
    return () => {};
  }
}

export function pruneRuns(root: string, { dryRun = false, ...rules }: PruneOptions): PruneReport {
  const known = new Set(listRunIds(root));
  const plan = planPrune(root, rules);
  const evalDirs = plan.evals.map((id) => evalDirOf(root, id));
  // Each goes before what it needs, so a prune that is killed leaves nothing broken.
  const folders = [...evalDirs, ...plan.runs.map((id) => runDirOf(root, id))];
  const paths = [...folders, ...plan.snapshots.map((hash) => snapshotPath(root, hash))];
  const report = { dryRun, ...plan, bytes: paths.reduce((sum, path) => sum + sizeOf(path), 0) };
  if (dryRun) return report;
  const unlocks: (() => void)[] = [];
  try {
    // An eval that was resumed since the plan was made stops the prune before anything is removed.
    for (const evalDir of evalDirs) unlocks.push(lockIfThereIsRoom(evalDir));
    for (const folder of folders) remove(folder);
    // Removing many runs takes long enough for new ones to start from the same snapshots.
    const needed = new Set<string>();
    for (const id of listRunIds(root)) {
      if (!known.has(id)) addMentionsInFile(join(runDirOf(root, id), RUN_FILES.record), needed);
    }
    report.snapshots = plan.snapshots.filter((hash) => !needed.has(hash));
    for (const hash of report.snapshots) remove(snapshotPath(root, hash));
  } finally {
    for (const unlock of unlocks) unlock();
  }
  return report;
}

/** Giving no rule would remove everything, which is seldom what was meant. */
export function checkAndPrune(root: string, options: PruneOptions = {}): PruneReport {
  const { keep, olderThanMs } = options;
  if (keep === undefined && olderThanMs === undefined) {
    refuseOption(
      "Say what to keep: --keep 10, --older-than 30d, or both. --keep 0 removes all it can.",
    );
  }
  checkedWholeNumber("keep", keep ?? 0, 0);
  checkedWholeNumber("olderThanMs", olderThanMs ?? 0, 0, Number.MAX_SAFE_INTEGER);
  return pruneRuns(root, options);
}
