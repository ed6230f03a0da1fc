import type { SiloTask } from "../contracts.js";
import { refuseOption } from "../options/option.js";
import type { Family } from "./family.js";

/** A family as plain data. */
export type FamilySummary = Pick<
  Family,
  "id" | "title" | "difficulty" | "tags" | "maxToolCalls"
> & {
  hasSolution: boolean;
};

export function summariseFamily(family: Family): FamilySummary {
  const { id, title, difficulty, tags, maxToolCalls } = family;
  const hasSolution = typeof Reflect.get(family, "solve") === "function";
  const given = { ...(tags && { tags }), ...(maxToolCalls !== undefined && { maxToolCalls }) };
  return { id, title, difficulty, ...given, hasSolution };
}

/** Both ends are included. */
export type VariantRange = { from: number; to: number };

export const LAST_VARIANT = 10 ** 15 - 1;

export const variantId = (family: string, number: number): string => `${family}@${number}`;

export const sizeOf = ({ from, to }: VariantRange): number => to - from + 1;

export const numbersIn = (range: VariantRange, most = Infinity): number[] =>
  Array.from({ length: Math.min(sizeOf(range), most) }, (_, at) => range.from + at);

export const isWithin = ({ from, to }: VariantRange, number: number): boolean =>
  number >= from && number <= to;

/** 200 means 0 to 199, and "900-919" a range. */
export function parseVariants(given: unknown, label = "variants"): VariantRange {
  const text = typeof given === "string" || typeof given === "number" ? String(given) : "";
  const [, first, last] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const [from, to] = last === undefined ? [0, Number(first) - 1] : [Number(first), Number(last)];
  if (from <= to && to <= LAST_VARIANT) return { from, to };
  refuseOption(
    `${label} must be a count above 0, such as 200, or a range, such as 900-919, not ${JSON.stringify(given)}.`,
  );
}

/** What is known of a variant before it is made. With no number, it stands for the whole family. */
export function unmadeTask(family: FamilySummary, number?: number): SiloTask {
  const { id: verifierId, title, difficulty, tags } = family;
  const id = number === undefined ? verifierId : variantId(verifierId, number);
  return { id, title, instruction: "", difficulty, verifierId, ...(tags && { tags }) };
}
