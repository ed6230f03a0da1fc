import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { modelJudgeEntry } from "@burn0/silo-agents/internal";
import { SiloError } from "@burn0/silo-core";
import { type OptionsOf, refuseOption } from "@burn0/silo-core/internal";
import { compileNamed } from "@burn0/silo-project/internal";
import { hashOf, type PluginSpec } from "@burn0/silo-runner/internal";
import { checkPlugin } from "../models/check-plugin.js";
import { chooseSecondModel, type ModelOptions } from "../models/choose-model.js";
import type { JUDGE_OPTIONS } from "../options/option-table.js";
import type { ProjectContext } from "../project-context.js";

export type JudgeOptions = OptionsOf<typeof JUDGE_OPTIONS>;

/** Raised when a model judge is prompted differently, so that it counts as another judge. */
const PROMPT_VERSION = 1;

/** The judge that the options name, if any. */
export async function chooseJudge(
  { root, cwd }: ProjectContext,
  options: JudgeOptions & ModelOptions,
): Promise<PluginSpec | undefined> {
  const { judge, judgeModel: model, judgeBaseUrl: baseUrl } = options;
  if (model !== undefined) {
    if (judge !== undefined) refuseOption("Give one judge: --judge or --judge-model, not both.");
    const { identity, ...chosen } = await chooseSecondModel(
      { root, cwd },
      { model, baseUrl },
      options,
    );
    const hash = hashOf(JSON.stringify([PROMPT_VERSION, identity]));
    const spec = { ...chosen, module: modelJudgeEntry(), hash };
    await checkPlugin({ root, cwd }, "judge", spec, options);
    return spec;
  }
  if (judge === undefined) return undefined;
  const file = resolve(cwd, judge);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    const message = `No judge file at ${file}. For a model, use --judge-model.`;
    throw new SiloError("judge_not_found", message);
  }
  const label = relative(root, file).replaceAll("\\", "/");
  const module = await compileNamed(root, file, `The judge ${label}`, "judge_load_failed");
  const spec = { module, label, hash: module.hash };
  await checkPlugin({ root, cwd }, "judge", spec, options);
  return spec;
}
