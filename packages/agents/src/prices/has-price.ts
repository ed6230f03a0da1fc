import type { Priced } from "./prices.js";

/** The list is a megabyte of code, so it is loaded only when asked. */
export async function hasPrice(priced: Priced): Promise<boolean> {
  const { costOf } = await import("./cost-of.js");
  return costOf({ inputTokens: 1, outputTokens: 1 }, priced) !== undefined;
}
