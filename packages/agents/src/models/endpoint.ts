import { SiloError } from "@burn0/silo-core";
import { didYouMean, type Variables } from "@burn0/silo-core/internal";
import type { Prices } from "../prices/prices.js";
import { parseBaseUrl, revealBaseUrl } from "./base-url.js";
import { type ProviderName, PROVIDERS } from "./providers.js";

/** `model` is `provider/name`, or the path of a file that exports an AI SDK model. */
export type ModelChoice = { model: string; baseUrl?: string; prices?: Prices };

export const isModelFile = (model: string): boolean => /\.[cm]?[jt]s$/.test(model);

/** What a model from a file is priced by: "azure.chat" and "gpt-4o" make "azure/gpt-4o". */
export const nameOfModel = ({ provider, modelId }: { provider: string; modelId: string }): string =>
  `${provider.split(".")[0]}/${modelId}`;

export type Endpoint = { provider: ProviderName; name: string; url: URL; key: string | undefined };

function parseModel(model: string): { provider: ProviderName; name: string } {
  const known = Object.keys(PROVIDERS) as ProviderName[];
  const [prefix = "", ...rest] = String(model).split("/");
  const name = rest.join("/");
  const provider = known.find((candidate) => candidate === prefix);
  if (provider && name.trim()) return { provider, name };
  const hint = provider ? "" : didYouMean(prefix, known);
  throw new SiloError(
    "invalid_option",
    `The model ${JSON.stringify(model)} must be provider/name, the provider being one of ${known.join(", ")}.${hint} For any other server that speaks Chat Completions, use openai/NAME with a base URL, and for any other provider, a .ts or .js file that exports an AI SDK model.`,
  );
}

/** A model's address as it is stored, which needs no key and no secret part. */
export function serverOf({ model, baseUrl }: ModelChoice, variables: Variables): string {
  const { urlVariable, defaultUrl } = PROVIDERS[parseModel(model).provider];
  return baseUrl ?? (variables[urlVariable] || defaultUrl);
}

/** Where a model's requests would go, and with what key. It sends nothing. */
export function findEndpoint({ model, baseUrl }: ModelChoice, variables: Variables): Endpoint {
  const { provider, name } = parseModel(model);
  const { keyVariables, urlVariable, versionPath } = PROVIDERS[provider];
  const url =
    baseUrl === undefined
      ? parseBaseUrl(serverOf({ model }, variables), urlVariable)
      : revealBaseUrl(baseUrl, variables);
  if (url.pathname === "/") url.pathname = versionPath;

  const keyVariable = keyVariables.find((variable) => variables[variable]?.trim());
  const key = keyVariable && variables[keyVariable]?.trim();
  if (!key && keyVariables.length > 0 && baseUrl === undefined) {
    throw new SiloError(
      "api_key_missing",
      `${model} needs a key. Set ${keyVariables[0]} in the environment, or in the project's .env file.`,
    );
  }
  if (key && /[^ -~]/.test(key)) {
    throw new SiloError(
      "api_key_invalid",
      `${keyVariable} holds a line break or another character that no key has. Copy it again.`,
    );
  }
  return { provider, name, url, key };
}
