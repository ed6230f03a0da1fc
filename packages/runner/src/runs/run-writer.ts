import {
  closeSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { sep } from "node:path";
import type { EpisodeReport, SiloError, TraceEvent } from "@burn0/silo-core";
import { isoTime, withFields } from "@burn0/silo-core/internal";
import { RUN_FILES, type RunRecord, SEED_PATCH_FILE } from "./run-record.js";
import { storageError } from "./storage-error.js";

const format = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** A write can stop short, as when the disk fills; writing the rest then gives the reason. */
function writeAll(fd: number, text: string, position: number | null): void {
  let done = writeSync(fd, text, position);
  if (done === Buffer.byteLength(text)) return;
  const bytes = Buffer.from(text);
  while (done < bytes.length) {
    done += writeSync(
      fd,
      bytes,
      done,
      bytes.length - done,
      position === null ? null : position + done,
    );
  }
}

/** Writes one run's folder. Every write is synchronous, so a killed process loses nothing. */
export class RunWriter {
  /** The first write that failed. Nothing more is written after it. */
  failure: SiloError | undefined;
  private readonly dir: string;
  private readonly record: RunRecord;
  private recordFd: number | undefined;
  private traceFd: number | undefined;

  /** With `keepBytes`, it takes over a run that a dead process began, and keeps that much trace. */
  constructor(dir: string, record: RunRecord, keepBytes?: number, seedPatch?: string) {
    this.dir = dir;
    this.record = record;
    this.guarded(() => {
      mkdirSync(dir, { recursive: true });
      this.recordFd = openSync(this.path("record"), keepBytes === undefined ? "wx" : "w");
      if (seedPatch !== undefined) writeFileSync(dir + sep + SEED_PATCH_FILE, seedPatch);
      writeAll(this.recordFd, format(record), 0);
      this.traceFd = openSync(this.path("trace"), "a");
      if (keepBytes !== undefined) ftruncateSync(this.traceFd, keepBytes);
    });
    if (this.failure) throw this.failure;
  }

  append(event: TraceEvent): void {
    const { traceFd } = this;
    if (traceFd === undefined) return;
    this.guarded(() => writeAll(traceFd, `${JSON.stringify(event)}\n`, null));
  }

  /** Returns the finished record. */
  finish({
    result,
    stateDiff,
    statePatch,
    usage,
    userUsage,
    judgeUsage,
    warnings,
  }: EpisodeReport): RunRecord {
    const now = Date.now();
    const record: RunRecord = withFields(this.record, {
      finishedAt: isoTime(now),
      durationMs: now - Date.parse(this.record.startedAt),
      usage,
      userUsage,
      judgeUsage,
      warnings,
    });
    this.guarded(() => {
      writeFileSync(this.path("stateDiff"), format(stateDiff));
      writeFileSync(this.path("statePatch"), format(statePatch));
      // Overwritten in place, which is safe since it only grows. Replacing a file makes ext4 flush.
      writeAll(this.recordFd as number, format(record), 0);
      // Written last: a run without it did not finish.
      writeFileSync(this.path("result"), format(result));
    });
    this.close();
    if (!this.failure) return record;
    rmSync(this.path("result"), { force: true });
    throw this.failure;
  }

  close(): void {
    for (const fd of [this.recordFd, this.traceFd]) if (fd !== undefined) closeSync(fd);
    this.recordFd = this.traceFd = undefined;
  }

  private path(file: keyof typeof RUN_FILES): string {
    return this.dir + sep + RUN_FILES[file];
  }

  private guarded(write: () => void): void {
    if (this.failure) return;
    try {
      write();
    } catch (error) {
      this.failure = storageError(this.dir, error);
      this.close();
    }
  }
}
