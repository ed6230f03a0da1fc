import type { SiloTask } from "@burn0/silo-core";
import type { CompiledEnvironment } from "@burn0/silo-project";
import type { ProcessContext } from "@burn0/silo-project/internal";
import { callInChild, inheritedContext } from "@burn0/silo-runner/internal";
import { entryPath } from "../entry-path.js";

const LIMIT_MS = 15_000;
const MOST_FAILURES = 3;

/** The reward of an agent that does nothing, by task id. A task that gave none is left out. */
export async function idleRewards(
  environment: CompiledEnvironment,
  tasks: readonly SiloTask[],
  signal: AbortSignal,
  context: ProcessContext = inheritedContext(),
): Promise<Map<string, number>> {
  const rewards = new Map<string, number>();
  const pending = [...tasks];
  const onProgress = (reward: unknown): void => {
    const task = pending.shift();
    if (task && typeof reward === "number") rewards.set(task.id, reward);
  };
  for (let tries = 0; tries < MOST_FAILURES && pending.length > 0 && !signal.aborted; tries++) {
    await callInChild({
      ...context,
      module: entryPath("idle-reward"),
      name: "gradeIdle",
      args: [environment, [...pending]],
      timeoutMs: LIMIT_MS,
      onProgress,
      signal,
      // A broken verifier is for the rollouts to report. Here it only costs its task this figure.
    }).catch(() => pending.shift());
  }
  return rewards;
}
