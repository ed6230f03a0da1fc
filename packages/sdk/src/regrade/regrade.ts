import { checkedWholeNumber, DEFAULT_TIMEOUT_MS, readOptions } from "@burn0/silo-core/internal";
import { type RegradeReport, regradeRuns, selectRuns } from "@burn0/silo-eval";
import { compileEnvironment, listTasks, openEnvironment } from "@burn0/silo-project";
import { readRun } from "@burn0/silo-runner";
import { recordOf, runDirOf } from "@burn0/silo-runner/internal";
import { chooseJudge, type JudgeOptions } from "../judges/choose-judge.js";
import { type BaseUrls, hideBaseUrls } from "../models/hide-base-urls.js";
import { JUDGE_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";

export type RegradeOptions = JudgeOptions & {
  /** How long a verifier may take on one run. */
  timeoutMs?: number;
  signal?: AbortSignal;
};

export async function regrade(
  { root, cwd }: ProjectContext,
  id: string,
  options: RegradeOptions = {},
): Promise<RegradeReport> {
  const settings = readOptions(JUDGE_OPTIONS, options);
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = settings;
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
    judge: await chooseJudge({ root, cwd }, settings),
    variables: hideBaseUrls<BaseUrls>(settings).urlSecret,
    signal,
  });
}
