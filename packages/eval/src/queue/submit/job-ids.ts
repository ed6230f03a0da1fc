import { injectionKey } from "@burn0/silo-core/internal";
import type { Rollout } from "@burn0/silo-runner";
import { hashOf, planOf } from "@burn0/silo-runner/internal";
import { slotOf } from "../../store/eval-record.js";
import { evalDirOf } from "../../store/find-evals.js";
import { readRows } from "../../store/read-eval.js";

/**
 * Names each rollout's job so that a resumed eval finds it again. An attempt is known by the
 * stored run that it is to replace.
 */
export function jobIdsFor(root: string, evalId: string): (rollout: Rollout) => string {
  const stored = new Map(readRows(evalDirOf(root, evalId)).map((row) => [slotOf(row), row.runId]));
  return (rollout) => {
    const [{ task, injection }, { trial }] = [planOf(rollout), rollout];
    const replaces = stored.get(slotOf({ taskId: task.id, trial, injection }));
    return `${evalId}-${hashOf(JSON.stringify([task.id + injectionKey(injection), replaces])).slice(0, 16)}-${trial}`;
  };
}
