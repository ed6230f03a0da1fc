import { isSiloError, SiloError, type TerminationReason } from "@burn0/silo-core";
import { messageOf, stackOf } from "@burn0/silo-core/internal";
import type { RolloutPlan, RunSummary } from "../rollout.js";

/** How a run whose process died is to be closed. */
export type Recovery = { reason: TerminationReason; error?: string };

export type RunRequest = {
  type: "run";
  id: number;
  planId: number;
  /** Sent with a worker's first rollout of the plan. */
  plan?: RolloutPlan;
  trial: number;
  runId: string;
  reruns: string[];
  /** "process" if this worker exists for this rollout only. */
  isolation: "worker" | "process";
  recovery?: Recovery;
};

export type CallRequest = {
  type: "call";
  id: number;
  module: string;
  name: string;
  args: unknown[];
};
export type Request = RunRequest | CallRequest | { type: "interrupt" } | { type: "close" };

export type SentError = { code?: string; message: string; stack?: string };

export type Reply = { id: number; busy?: boolean } & (
  | { type: "ran"; summary: RunSummary }
  /** It ran out of time while another rollout held the process. */
  | { type: "displaced" }
  /** The agent asks for a process per rollout, and has not been called. */
  | { type: "needs_process" }
  | { type: "returned"; value: unknown }
  | { type: "progress"; value: unknown }
  | { type: "failed"; error: SentError }
);

export type Part = "agent" | "environment";

/** A worker's word that it is stuck, with the culprit if it can tell. */
export type Stall = {
  id?: number;
  part?: Part;
  /** How the culprit's episode had already been stopped, which its trace does not say yet. */
  stopped?: TerminationReason;
};

/** What a worker writes to its side channel, which works while its event loop does not. */
export type Notice = { stall: Stall } | { guard: number } | { release: number } | { done: true };

export const NOTICE_FD = 4;

export const interruption = (): SiloError =>
  new SiloError("interrupted", "The rollout was interrupted.");

export function toSentError(error: unknown): SentError {
  const message = messageOf(error);
  return isSiloError(error) ? { code: error.code, message } : { message, stack: stackOf(error) };
}

export function fromSentError({ code, message, stack }: SentError): Error {
  return code
    ? new SiloError(code, message)
    : Object.assign(new Error(message), stack && { stack });
}
