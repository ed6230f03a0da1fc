import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { siloPaths } from "@burn0/silo-project";
import { listRunIds, readRun, RUN_FILES } from "@burn0/silo-runner";
import { runDirOf } from "@burn0/silo-runner/internal";
import { evalDirOf, listEvalIds } from "../store/find-evals.js";
import { isEvalRunning } from "../store/lock.js";
import { addMentionsInFile, addMentionsInFolder } from "./mentions.js";

/** Whatever either rule keeps is kept. */
export type PruneRules = {
  /** Keeps this many of the newest evals, and as many of the newest runs that are in no eval. */
  keep?: number;
  /** Keeps what was started less than this long ago. */
  olderThanMs?: number;
};

/** The ids of what is to be removed. */
export type PrunePlan = { evals: string[]; runs: string[]; snapshots: string[] };

/** NaN for a name that Silo did not make, which is then never old enough. */
function startOf(id: string): number {
  const stamp = /^[a-z]+_(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)_.*$/;
  return stamp.test(id) ? Date.parse(id.replace(stamp, "$1-$2-$3T$4:$5:$6Z")) : NaN;
}

function snapshotsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => /^([0-9a-f]{32})\.json$/.exec(name)?.[1] ?? []);
}

export function planPrune(root: string, { keep = 0, olderThanMs = 0 }: PruneRules): PrunePlan {
  const paths = siloPaths(root);
  const now = Date.now();
  const isOld = (id: string, rank: number): boolean =>
    rank >= keep && startOf(id) <= now - olderThanMs;
  // Listed in this order, whatever starts meanwhile is seen with all that it needs, or not at all.
  const snapshots = snapshotsIn(paths.snapshots);
  const runIds = listRunIds(root);
  const evalIds = listEvalIds(root);

  const running = evalIds.filter((id) => isEvalRunning(evalDirOf(root, id)));
  const evals = new Set(evalIds.filter((id, rank) => isOld(id, rank) && !running.includes(id)));
  const keptEvals = new Set(evalIds.filter((id) => !evals.has(id)));
  const needed = new Set<string>();
  addMentionsInFolder(paths.audits, needed);
  for (const id of keptEvals) addMentionsInFolder(evalDirOf(root, id), needed);

  const runs: string[] = [];
  let isBusy = running.length > 0;
  let rank = 0;
  for (const runId of runIds) {
    const runDir = runDirOf(root, runId);
    const { status, record } = readRun(runDir);
    const evalId = record?.evalId ?? "";
    // A run has no record for a moment as it starts.
    const isLive = status === "running" || (!record && startOf(runId) > now - 60_000);
    isBusy ||= isLive;
    const isNeeded = isLive || needed.has(runId) || keptEvals.has(evalId);
    if (!isNeeded && (evals.has(evalId) || isOld(runId, rank++))) runs.push(runId);
    else addMentionsInFile(join(runDir, RUN_FILES.record), needed);
  }
  // A worker stores its snapshots once, and may be about to start a run that names them.
  const unused = isBusy ? [] : snapshots.filter((hash) => !needed.has(hash));
  return { evals: [...evals], runs, snapshots: unused };
}
