import { hideBaseUrl, modelUserEntry } from "@burn0/silo-agents/internal";
import { hashOf, type PluginSpec } from "@burn0/silo-runner/internal";
import { checkEndpoint } from "../models/check-endpoint.js";

type Options = { userModel?: string; userBaseUrl?: string; model?: string; baseUrl?: string };

/** The model that plays briefs. It throws for a bad name or a missing key, before any rollout. */
export function chooseUser(
  root: string,
  options: Options,
): ((brief: string) => PluginSpec) | undefined {
  const { userModel: model, userBaseUrl } = options;
  if (model === undefined) return undefined;
  const sameProvider = options.model?.split("/")[0] === model.split("/")[0];
  const url = userBaseUrl ?? (sameProvider ? options.baseUrl : undefined);
  const choice = { model, ...(url !== undefined && { baseUrl: hideBaseUrl(url).baseUrl }) };
  checkEndpoint(root, choice, options);
  return (brief) => ({
    module: modelUserEntry(),
    options: { ...choice, brief },
    label: model,
    hash: hashOf(JSON.stringify([choice, brief])),
  });
}
