import type { ModelChoice } from "@burn0/silo-agents";
import { hideBaseUrl } from "@burn0/silo-agents/internal";
import { checkEndpoint } from "./check-endpoint.js";

/**
 * A model beside the agent's, whose server it shares if the provider is the same. It throws for a
 * bad name or a missing key, before any rollout.
 */
export function chooseSecondModel(
  root: string,
  { model, baseUrl }: ModelChoice,
  options: Partial<ModelChoice>,
): ModelChoice {
  const sameProvider = options.model?.split("/")[0] === model.split("/")[0];
  const url = baseUrl ?? (sameProvider ? options.baseUrl : undefined);
  const choice = { model, ...(url !== undefined && { baseUrl: hideBaseUrl(url).baseUrl }) };
  checkEndpoint(root, choice, options);
  return choice;
}
