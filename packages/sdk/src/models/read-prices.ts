import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Prices } from "@burn0/silo-agents/internal";
import { SiloError } from "@burn0/silo-core";
import { didYouMean, isPlainObject } from "@burn0/silo-core/internal";
import { readJsonFile } from "@burn0/silo-project";

const REQUIRED = ["input", "output"];
const FIELDS = [...REQUIRED, "cacheRead", "cacheWrite"];
const SHAPE = `Write {"openai/my-model": {"input": 2.5, "output": 10}}, in US dollars for a million tokens.`;

function problemWith(price: unknown): string | undefined {
  if (!isPlainObject(price)) return "must be an object.";
  for (const [field, amount] of Object.entries(price)) {
    if (!FIELDS.includes(field)) {
      return `has ${JSON.stringify(field)}, which is not one of ${FIELDS.join(", ")}.${didYouMean(field, FIELDS)}`;
    }
    if (typeof amount !== "number" || amount < 0) {
      return `must have a number of 0 or more as "${field}", not ${JSON.stringify(amount)}.`;
    }
  }
  const missing = REQUIRED.find((field) => !(field in price));
  return missing && `has no "${missing}".`;
}

/** The file that `--prices` names, checked. */
export function readPrices(cwd: string, path: string | undefined): Prices | undefined {
  if (path === undefined) return undefined;
  const file = resolve(cwd, path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new SiloError("prices_not_found", `No prices file at ${file}.`);
  }
  const refuse = (problem: string): SiloError =>
    new SiloError("prices_invalid", `${path}: ${problem} ${SHAPE}`);
  const prices = readJsonFile(file);
  if (!isPlainObject(prices)) throw refuse("it must hold an object.");
  const entries = Object.entries(prices).map(([model, price]) => {
    const problem = problemWith(price);
    if (problem) throw refuse(`the price of ${JSON.stringify(model)} ${problem}`);
    return [model.trim(), price];
  });
  return Object.fromEntries(entries) as Prices;
}
