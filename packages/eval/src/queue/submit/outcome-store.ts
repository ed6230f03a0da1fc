import { isPlainObject, SiloError } from "@burn0/silo-core";
import type { Rollout, RunSummary } from "@burn0/silo-runner";
import type { Mailbox } from "../mailbox.js";
import { type Outcome, unpack } from "../protocol.js";
import { BAD_RESULT, badResult, landRun } from "./land-run.js";

/**
 * Stores a run, or throws the failure that came in its place. It resolves to nothing for a failure
 * from before a resume, which may have been mended since.
 */
export type OutcomeStore = (rollout: Rollout, bytes: Buffer) => Promise<RunSummary | undefined>;

export function outcomeStore(mailbox: Mailbox, submitter: string): OutcomeStore {
  // The first runs all arrive at once, and name the same two snapshots.
  const fetching = new Map<string, Promise<string | undefined>>();
  const snapshot = (hash: string): Promise<string | undefined> => {
    const text =
      fetching.get(hash) ??
      mailbox
        .getBlob(hash)
        .then((bytes) => (bytes ? unpack(bytes).catch(() => undefined) : undefined))
        .finally(() => fetching.delete(hash));
    fetching.set(hash, text);
    return text;
  };
  return async (rollout, bytes) => {
    const outcome = await unpack(bytes)
      .then((text) => JSON.parse(text) as Outcome)
      .catch(() => undefined);
    if (!outcome || !isPlainObject(outcome as unknown)) {
      throw badResult(rollout, "it cannot be read");
    }
    if (!("error" in outcome)) return landRun(rollout, outcome, snapshot);
    if (outcome.submitter !== submitter) return undefined;
    throw new SiloError(String(outcome.error?.code ?? BAD_RESULT), String(outcome.error?.message));
  };
}
