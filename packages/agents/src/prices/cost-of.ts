import type { Usage } from "@burn0/silo-core";
// It reads the list that it ships with, and has no code that fetches one.
import { calcPrice, findProvider } from "@pydantic/genai-prices";
import type { Price, Priced, Prices } from "./prices.js";

const nameOf = (model: string): string => model.slice(model.indexOf("/") + 1);

function givenPrice(model: string, prices: Prices): Price | undefined {
  const keys = Object.keys(prices);
  const key =
    keys.find((one) => one === model) ??
    keys.find((one) => one === nameOf(model) || nameOf(one) === model);
  return key === undefined ? undefined : prices[key];
}

function listedCost(usage: Usage, { model, url }: Priced): number | undefined {
  // A server that the list does not know is taken for a proxy of the provider that was named.
  const host = url === undefined ? undefined : findProvider({ providerApiUrl: url });
  const providerId = host?.id ?? (model.includes("/") ? model.split("/")[0] : undefined);
  const tokens = {
    input_tokens: usage.inputTokens,
    output_tokens: usage.outputTokens,
    cache_read_tokens: usage.cacheReadTokens,
    cache_write_tokens: usage.cacheWriteTokens,
  };
  const found = calcPrice(tokens, nameOf(model), { providerId });
  // The list gives 0 for a model that it knows no price of.
  return found?.model_price.input_mtok === undefined ? undefined : found.total_price;
}

/** What one request cost, in US dollars. It is undefined where that cannot be known. */
export function costOf(usage: Usage, priced: Priced): number | undefined {
  const {
    inputTokens = NaN,
    outputTokens = NaN,
    cacheReadTokens = 0,
    cacheWriteTokens = 0,
  } = usage;
  const fresh = inputTokens - cacheReadTokens - cacheWriteTokens;
  const counts = [fresh, inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens];
  if (!counts.every((count) => Number.isFinite(count) && count >= 0)) return undefined;
  const price = givenPrice(priced.model, priced.prices ?? {});
  if (!price) return listedCost(usage, priced);
  const { input, output, cacheRead = input, cacheWrite = input } = price;
  const cached = cacheReadTokens * cacheRead + cacheWriteTokens * cacheWrite;
  return (fresh * input + cached + outputTokens * output) / 1e6;
}
