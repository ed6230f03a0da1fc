import { modelUserEntry } from "@burn0/silo-agents/internal";
import { hashOf, type PluginSpec } from "@burn0/silo-runner/internal";
import { chooseSecondModel } from "../models/choose-second-model.js";

type Options = { userModel?: string; userBaseUrl?: string; model?: string; baseUrl?: string };

/** The model that plays briefs. It throws for a bad name or a missing key, before any rollout. */
export function chooseUser(
  root: string,
  options: Options,
): ((brief: string) => PluginSpec) | undefined {
  const { userModel: model, userBaseUrl } = options;
  if (model === undefined) return undefined;
  const choice = chooseSecondModel(root, { model, baseUrl: userBaseUrl }, options);
  return (brief) => ({
    module: modelUserEntry(),
    options: { ...choice, brief },
    label: model,
    hash: hashOf(JSON.stringify([choice, brief])),
  });
}
