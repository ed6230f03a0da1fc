import { promisify } from "node:util";
import { gunzip, gzip, gzipSync } from "node:zlib";
import { SiloError } from "@burn0/silo-core";

/** Raised with any change to what crosses the queue. */
const QUEUE_FORMAT = 1;

export const QUEUE_NAME = "rollouts";
export const KEY_PREFIX = "silo";

/** What both ends must agree on. */
export type Release = { version: string; format: number };

export const releaseOf = (version: string): Release => ({ version, format: QUEUE_FORMAT });

/** A BullMQ job's data. `plan` is the hash of a shipped plan. */
export type JobData = Release & {
  evalId: string;
  plan: string;
  variant?: number;
  trial: number;
  runId: string;
  /** Tells this start of the submitter from the one before a resume. */
  submitter: string;
};

/** What a worker sends back: a run's files by name, or why there can be no run. */
export type Outcome =
  | { runId: string; files: Record<string, string> }
  | { error: { code: string; message: string }; submitter: string; ticket: string };

export function checkRelease(submitter: Release, worker: Release, workerName: string): void {
  if (submitter.version === worker.version && submitter.format === worker.format) return;
  const named = ({ version, format }: Release): string =>
    submitter.version === worker.version ? `${version} (queue format ${format})` : version;
  throw new SiloError(
    "version_mismatch",
    `Worker ${workerName} runs Silo ${named(worker)}, and this eval runs ${named(submitter)}. Install one version everywhere, or give each version its own Redis database.`,
  );
}

const LONGEST_TEXT = 500 * 2 ** 20;

/** Below this, handing the work to another thread costs more than doing it. */
const SHORT_TEXT = 2 ** 16;

export const pack = async (text: string): Promise<Buffer> =>
  text.length < SHORT_TEXT ? gzipSync(text) : promisify(gzip)(text);

export const unpack = async (bytes: Buffer): Promise<string> =>
  (await promisify(gunzip)(bytes, { maxOutputLength: LONGEST_TEXT })).toString();
