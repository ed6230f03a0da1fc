import { isSiloError, SiloError } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import type { Rollout, RunSummary } from "@burn0/silo-runner";
import type { Mailbox } from "../mailbox.js";
import { type Outcome, unpack } from "../protocol.js";
import { BAD_RESULT, badResult, landRun } from "./land-run.js";

/** A failure from before a resume has no `error`, since it may have been mended. */
export type Stored = { run?: RunSummary; error?: SiloError; ticket?: string };

/** Stores a run, or gives the failure that came in its place. It throws if the disk refuses. */
export type OutcomeStore = (rollout: Rollout, bytes: Buffer) => Promise<Stored>;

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
      return { error: badResult(rollout, "it cannot be read") };
    }
    if ("error" in outcome) {
      const { code, message } = outcome.error ?? badResult(rollout, "it cannot be read");
      const error = new SiloError(String(code), String(message));
      return { ticket: outcome.ticket, ...(outcome.submitter === submitter && { error }) };
    }
    try {
      return { run: await landRun(rollout, outcome, snapshot) };
    } catch (error) {
      if (isSiloError(error) && error.code === BAD_RESULT) return { error };
      throw error;
    }
  };
}
