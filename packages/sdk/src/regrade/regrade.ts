import { checkedWholeNumber, DEFAULT_TIMEOUT_MS } from "@burn0/silo-core/internal";
import { type RegradeReport, regradeRuns, selectRuns } from "@burn0/silo-eval";
import { compileEnvironment, listTasks, openEnvironment } from "@burn0/silo-project";
import { readRun } from "@burn0/silo-runner";
import { recordOf, runDirOf } from "@burn0/silo-runner/internal";
import type { ProjectContext } from "../project-context.js";

export type RegradeOptions = {
  /** How long a verifier may take on one run. */
  timeoutMs?: number;
  signal?: AbortSignal;
};

export async function regrade(
  { root, cwd }: ProjectContext,
  id: string,
  { timeoutMs = DEFAULT_TIMEOUT_MS, signal }: RegradeOptions = {},
): Promise<RegradeReport> {
  const selection = selectRuns(root, id);
  const record = selection.record ?? recordOf(readRun(runDirOf(root, selection.id)));
  const folder = openEnvironment(root, record.environment);
  return regradeRuns({
    root,
    cwd,
    selection,
    timeoutMs: checkedWholeNumber("timeoutMs", timeoutMs),
    environment: await compileEnvironment(folder),
    tasks: listTasks(folder),
    signal,
  });
}
