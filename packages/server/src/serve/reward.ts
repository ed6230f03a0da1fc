import { isErrored, type RunResult } from "@burn0/silo-core";

/** Null when the ending was not the agent's doing, so that a trainer does not learn from a zero. */
export const rewardOf = ({ reward, terminationReason }: RunResult): number | null =>
  isErrored(terminationReason) ? null : reward;
