import { type Ending, SiloError } from "@burn0/silo-core";
import type { RolloutPlan, RunSummary } from "../rollout.js";

/** How a run whose process died is to be closed. */
export type Recovery = Omit<Ending, "output">;

export type RunRequest = {
  type: "run";
  id: number;
  planId: number;
  /** Sent with a worker's first rollout of the plan. */
  plan?: RolloutPlan;
  variant?: number;
  trial: number;
  runId: string;
  reruns: string[];
  /** "process" if this worker exists for this rollout only. */
  isolation: "worker" | "process";
  recovery?: Recovery;
};

export type CallRequest = { type: "call"; module: string; name: string; args: unknown[] };
export type Request = RunRequest | CallRequest | { type: "interrupt" } | { type: "close" };
export type Progress = { value: unknown };

export type Reply = { busy?: boolean } & (
  | { type: "ran"; summary: RunSummary }
  /** It ran out of time while another rollout held the process. */
  | { type: "displaced" }
  /** The agent asks for a process per rollout, and has not been called. */
  | { type: "needs_process" }
);

export const interruption = (): SiloError =>
  new SiloError("interrupted", "The rollout was interrupted.");
