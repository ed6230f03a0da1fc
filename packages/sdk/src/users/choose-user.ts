import { hideBaseUrl, modelUserEntry } from "@burn0/silo-agents/internal";
import { SiloError } from "@burn0/silo-core";
import { hashOf, type PluginSpec } from "@burn0/silo-runner/internal";
import { checkEndpoint } from "../models/check-endpoint.js";

export type UserOptions = {
  /** The model that plays a task's brief, such as "openai/gpt-4o". */
  userModel?: string;
  /** Its server. The default is `baseUrl`, where `model` has the same provider. */
  userBaseUrl?: string;
};

type Options = UserOptions & { model?: string; baseUrl?: string };

/** The model that plays briefs. It throws for a bad name or a missing key, before any rollout. */
export function chooseUser(
  root: string,
  options: Options,
): ((brief: string) => PluginSpec) | undefined {
  const { userModel: model, userBaseUrl } = options;
  if (userBaseUrl !== undefined && model === undefined) {
    throw new SiloError("invalid_option", "--user-base-url needs --user-model.");
  }
  if (model === undefined) return undefined;
  const sameProvider = options.model?.split("/")[0] === String(model).split("/")[0];
  const url = options.userBaseUrl ?? (sameProvider ? options.baseUrl : undefined);
  const choice = { model, ...(url !== undefined && { baseUrl: hideBaseUrl(url).baseUrl }) };
  checkEndpoint(root, choice, options);
  return (brief) => ({
    module: modelUserEntry(),
    options: { ...choice, brief },
    label: model,
    hash: hashOf(JSON.stringify([choice, brief])),
  });
}
