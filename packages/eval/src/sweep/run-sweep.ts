import { isSiloError } from "@burn0/silo-core";
import type { Executor, Rollout, RunSummary } from "@burn0/silo-runner";

export type SweepOptions = {
  executor: Executor;
  rollouts: Iterable<Rollout>;
  concurrency: number;
  signal?: AbortSignal;
  /** Asked before each rollout. Once it is true, none starts, and those under way finish. */
  isSpent?: () => boolean;
  /** Gets each run as it is stored. The sweep itself keeps none. */
  onRun: (run: RunSummary) => void;
};

/** Keeps `concurrency` rollouts under way. One that cannot be stored stops the rest. */
export async function runSweep({
  executor,
  rollouts,
  concurrency,
  signal,
  isSpent,
  onRun,
}: SweepOptions): Promise<void> {
  const pending = rollouts[Symbol.iterator]();
  const failures: unknown[] = [];
  const lane = async (first: Rollout): Promise<void> => {
    for (let next: Rollout | undefined = first; next; next = take()) {
      try {
        onRun(await executor.run(next));
      } catch (error) {
        if (isSiloError(error) && error.code === "interrupted") return;
        failures.push(error);
        executor.interrupt();
      }
    }
  };
  const take = (): Rollout | undefined => {
    if (failures.length > 0 || signal?.aborted) return undefined;
    if (!isSpent?.()) return pending.next().value as Rollout | undefined;
    executor.drain?.();
    return undefined;
  };
  const lanes: Promise<void>[] = [];
  while (lanes.length < concurrency) {
    const first = take();
    if (!first) break;
    lanes.push(lane(first));
  }
  await Promise.all(lanes);
  if (failures.length > 0) throw failures[0];
}
