import { SiloError } from "@burn0/silo-core";
import { type PruneOptions, type PruneReport, pruneRuns } from "@burn0/silo-eval";
import { wholeNumber } from "../rollouts/plan-rollouts.js";

export function prune(root: string, options: PruneOptions = {}): PruneReport {
  const { keep, olderThanMs } = options;
  if (keep === undefined && olderThanMs === undefined) {
    throw new SiloError(
      "invalid_option",
      "Say what to keep: --keep 10, --older-than 30d, or both. --keep 0 removes all it can.",
    );
  }
  wholeNumber("keep", keep ?? 0, 0);
  wholeNumber("olderThanMs", olderThanMs ?? 0, 0, Number.MAX_SAFE_INTEGER);
  return pruneRuns(root, options);
}
