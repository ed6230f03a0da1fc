import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isSiloError, SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { writeFileAtomic } from "@burn0/silo-project";
import { readRun, type Rollout, RUN_FILES, type RunSummary } from "@burn0/silo-runner";
import {
  hashOf,
  holdsSnapshot,
  planOf,
  runDirOf,
  SEED_PATCH_FILE,
  snapshotPath,
  storageError,
  summaryOf,
} from "@burn0/silo-runner/internal";
import { slotOf } from "../../store/eval-record.js";

const RUN_ID = /^run_\d{14}_[0-9a-z]{8}$/;
const HASH = /^[0-9a-f]{32}$/;
const NAMES: string[] = Object.values(RUN_FILES);

export const BAD_RESULT = "queue_result_invalid";

export const badResult = (rollout: Rollout, why: string): SiloError =>
  new SiloError(
    BAD_RESULT,
    `What came back for trial ${rollout.trial} of ${planOf(rollout).task.id} was not stored: ${why}. Resume the eval to run it again.`,
  );

/** Checks a worker's files, and stores them as a run, whole or not at all. */
export async function landRun(
  rollout: Rollout,
  { runId, files }: { runId: unknown; files: unknown },
  fetchSnapshot: (hash: string) => Promise<string | undefined>,
): Promise<RunSummary> {
  const { root, evalId, task, injection } = planOf(rollout);
  const bad = (why: string): SiloError => badResult(rollout, why);
  if (typeof runId !== "string" || !RUN_ID.test(runId)) throw bad("its id is not a run's");
  const names = SEED_PATCH_FILE in Object(files) ? [...NAMES, SEED_PATCH_FILE] : NAMES;
  const isWhole =
    isPlainObject(files) &&
    Object.keys(files).length === names.length &&
    names.every((name) => typeof files[name] === "string");
  if (!isWhole) throw bad("its files are not a run's");
  const runDir = runDirOf(root, runId);
  if (existsSync(runDir)) throw bad(`there is already a run ${runId}`);

  // Hidden, so that one left by a killed process is never listed. A resume writes over it.
  const draft = runDirOf(root, `.${runId}`);
  try {
    mkdirSync(draft, { recursive: true });
    for (const name of names) writeFileSync(join(draft, name), files[name] as string);
    const run = readRun(draft);
    if (run.status !== "finished") throw bad("it is not a finished run");
    const { record, result } = run;
    const isOurs = record.runId === runId && record.evalId === evalId;
    if (
      !isOurs ||
      slotOf(record) !== slotOf({ taskId: task.id, trial: rollout.trial, injection })
    ) {
      throw bad("it is the run of another rollout");
    }
    const seedPatch = files[SEED_PATCH_FILE] as string | undefined;
    if (record.seedPatchHash !== (seedPatch && hashOf(seedPatch))) {
      throw bad(`its ${SEED_PATCH_FILE} is missing or damaged`);
    }
    for (const hash of [record.seedHash, record.briefingHash]) {
      if (!HASH.test(hash)) throw bad("it names a snapshot by something that is no hash");
      if (holdsSnapshot(root, hash)) continue;
      const text = await fetchSnapshot(hash);
      if (text === undefined || hashOf(text) !== hash) throw bad(`snapshot ${hash} is damaged`);
      writeFileAtomic(snapshotPath(root, hash), text);
    }
    renameSync(draft, runDir);
    return summaryOf(runDir, record, result);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw isSiloError(error) && error.code === BAD_RESULT ? error : storageError(runDir, error);
  }
}
