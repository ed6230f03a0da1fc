/** US dollars for a million tokens. A cache price that is left out is the input's. */
export type Price = { input: number; output: number; cacheRead?: number; cacheWrite?: number };

/** What `--prices` holds, by `provider/name` or by name alone. */
export type Prices = Record<string, Price>;

/** `model` is `provider/name`, or a name alone. `url` is its server. */
export type Priced = { model: string; url?: string; prices?: Prices };

/** The list is a megabyte of code, so it is loaded only when asked. */
export async function hasPrice(priced: Priced): Promise<boolean> {
  const { costOf } = await import("./cost-of.js");
  return costOf({ inputTokens: 1, outputTokens: 1 }, priced) !== undefined;
}
