import { isErrored } from "@burn0/silo-core";
import type { RunSummary } from "@burn0/silo-runner";

export type SweepReport = {
  evalId: string;
  rollouts: number;
  passed: number;
  failed: number;
  errored: number;
  passRate: number;
  meanReward: number;
};

/** Counts runs as they arrive, so that a sweep of any size keeps none of them. */
export class Tally {
  private readonly counts = { passed: 0, failed: 0, errored: 0 };
  private rewardCents = 0;

  add({ result }: RunSummary): void {
    this.counts[
      isErrored(result.terminationReason) ? "errored" : result.passed ? "passed" : "failed"
    ]++;
    this.rewardCents += Math.round(result.reward * 100);
  }

  report(evalId: string): SweepReport {
    const { passed, failed, errored } = this.counts;
    const rollouts = passed + failed + errored;
    const share = (total: number): number => (rollouts === 0 ? 0 : total / rollouts);
    return {
      evalId,
      rollouts,
      ...this.counts,
      passRate: share(passed),
      meanReward: share(this.rewardCents) / 100,
    };
  }
}
