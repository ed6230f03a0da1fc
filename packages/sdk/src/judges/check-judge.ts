import { resolve } from "node:path";
import { type OptionsOf, readOptions, refuseOption } from "@burn0/silo-core/internal";
import { checkJudge as check, type JudgeCheckReport } from "@burn0/silo-eval/internal";
import { rolloutVariables } from "../models/hide-base-urls.js";
import { JUDGE_CHECK_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";
import { chooseJudge } from "./choose-judge.js";

export type JudgeCheckOptions = OptionsOf<typeof JUDGE_CHECK_OPTIONS> & { signal?: AbortSignal };

export async function checkJudge(
  context: ProjectContext,
  file: string,
  options: JudgeCheckOptions = {},
): Promise<JudgeCheckReport> {
  const settings = readOptions(JUDGE_CHECK_OPTIONS, options);
  const { concurrency, timeoutMs, signal } = settings;
  const judge =
    (await chooseJudge(context, settings)) ??
    refuseOption("Name the judge to check, with --judge-model or --judge.");
  const { root, cwd } = context;
  const env = rolloutVariables(root, settings);
  return check(resolve(cwd, file), { judge, concurrency, timeoutMs }, { cwd, env, signal });
}
