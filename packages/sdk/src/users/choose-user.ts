import { modelUserEntry } from "@burn0/silo-agents/internal";
import { hashOf, type PluginSpec } from "@burn0/silo-runner/internal";
import { checkPlugin } from "../models/check-plugin.js";
import { chooseSecondModel, type ModelOptions } from "../models/choose-model.js";
import type { ProjectContext } from "../project-context.js";

/** The model that plays briefs. It throws for a bad name or a missing key, before any rollout. */
export async function chooseUser(
  context: ProjectContext,
  given: ModelOptions & { userModel?: string },
): Promise<((brief: string) => PluginSpec) | undefined> {
  const { userModel: model, userBaseUrl: baseUrl } = given;
  if (model === undefined) return undefined;
  const { identity, options, ...chosen } = await chooseSecondModel(
    context,
    { model, baseUrl },
    given,
  );
  const specFor = (brief: string): PluginSpec => ({
    ...chosen,
    module: modelUserEntry(),
    options: { ...options, brief },
    hash: hashOf(JSON.stringify([identity, brief])),
  });
  await checkPlugin(context, "user", specFor(""), given);
  return specFor;
}
