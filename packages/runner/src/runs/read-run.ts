import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type PatchOperation, type RunResult, SiloError, type StateDiff } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { badField, errnoOf, type FieldTests } from "@burn0/silo-project/internal";
import type { RunSummary } from "../rollout.js";
import { processStartOf } from "./process-start.js";
import { RECORD_FIELDS, RESULT_FIELDS } from "./run-fields.js";
import { RUN_FILES, RUN_FORMAT_VERSION, type RunRecord } from "./run-record.js";

/** A run's record and verdict. Only a finished run is sure to have both. */
export type StoredRun = { runId: string; runDir: string } & (
  | { status: "finished"; record: RunRecord; result: RunResult }
  | { status: "running" | "interrupted"; record: RunRecord; result?: undefined }
  | { status: "damaged"; problem: string; record?: RunRecord; result?: undefined }
);

/** Null if unreadable. An empty file counts as missing: its writer was killed before writing it. */
function readPart(runDir: string, file: string): unknown {
  try {
    const text = readFileSync(join(runDir, file), "utf8").trim();
    return text === "" ? undefined : JSON.parse(text);
  } catch (error) {
    return errnoOf(error) === "ENOENT" ? undefined : null;
  }
}

function problemIn(file: string, found: unknown, fields: FieldTests): string | undefined {
  if (found === undefined) return `${file} is missing`;
  if (!isPlainObject(found)) return `${file} is not readable`;
  const bad = badField(found, fields);
  return bad && `${file} has no valid "${bad}"`;
}

export function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === "EPERM";
  }
}

function isBeingWritten({ pid, processStart }: RunRecord): boolean {
  if (!isAlive(pid)) return false;
  return processStart === undefined || (processStartOf(pid) ?? processStart) === processStart;
}

/** Never throws: what is wrong with a run is its status. */
export function readRun(runDir: string): StoredRun {
  const place = { runId: basename(runDir), runDir };
  // The result is read first, because the record is complete once it exists.
  const result = readPart(runDir, RUN_FILES.result);
  const found = readPart(runDir, RUN_FILES.record);
  if (isPlainObject(found) && Number(found.formatVersion) > RUN_FORMAT_VERSION) {
    const problem = `it has format ${Number(found.formatVersion)}, and this Silo reads up to ${RUN_FORMAT_VERSION}; upgrade Silo`;
    return { ...place, status: "damaged", problem };
  }
  const inRecord = problemIn(RUN_FILES.record, found, RECORD_FIELDS);
  if (inRecord) return { ...place, status: "damaged", problem: inRecord };
  const record = found as RunRecord;
  if (result === undefined) {
    return { ...place, record, status: isBeingWritten(record) ? "running" : "interrupted" };
  }
  const problem = problemIn(RUN_FILES.result, result, RESULT_FIELDS);
  if (problem) return { ...place, record, status: "damaged", problem };
  return { ...place, record, status: "finished", result: result as RunResult };
}

/** The record of a run that can be worked with, finished or not. */
export function recordOf(run: StoredRun): RunRecord {
  if (run.record) return run.record;
  const problem = run.status === "damaged" ? run.problem : "";
  throw new SiloError("run_damaged", `Run ${run.runId} cannot be opened: ${problem}.`);
}

/** What a finished run changed. A part that is missing or damaged is undefined. */
export function readChanges(runDir: string): {
  stateDiff?: StateDiff;
  statePatch?: PatchOperation[];
} {
  const stateDiff = readPart(runDir, RUN_FILES.stateDiff);
  const statePatch = readPart(runDir, RUN_FILES.statePatch);
  return {
    stateDiff: isPlainObject(stateDiff) ? (stateDiff as StateDiff) : undefined,
    statePatch: Array.isArray(statePatch) ? (statePatch as PatchOperation[]) : undefined,
  };
}

export function summaryOf(runDir: string, record: RunRecord, result: RunResult): RunSummary {
  const {
    runId,
    taskId,
    trial,
    durationMs = 0,
    usage,
    userUsage,
    judgeUsage,
    warnings = [],
    reruns,
  } = record;
  return {
    runId,
    runDir,
    taskId,
    family: record.family,
    trial,
    result,
    durationMs,
    usage,
    userUsage,
    judgeUsage,
    warnings,
    reruns,
  };
}
