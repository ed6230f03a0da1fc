// Totals are worked out on every read, so they cannot disagree with the lines.

import { roundMoney, sumMoney, toCents, toolError } from "@burn0/silo";
import type { Line, Priced } from "../records/documents.js";
import type { State } from "../state.js";
import { find } from "./lookup.js";

export type Totals = { subtotal: number; taxAmount: number; totalAmount: number };
export type Totalled<Document> = Document & Totals;

export const lineTotal = (line: Line): number => roundMoney(line.quantity * line.unitPrice);
export const valueOf = (lines: Line[]): number => sumMoney(lines.map(lineTotal));
export const amountOf = (rows: { amount: number }[]): number =>
  sumMoney(rows.map((row) => row.amount));
export const percentOf = (amount: number, percent: number): number =>
  roundMoney((amount * percent) / 100);
export const less = (amount: number, ...parts: number[]): number =>
  sumMoney([amount, -sumMoney(parts)]);
export const usd = (amount: number): string => `$${amount.toFixed(2)}`;

/** Tax is rounded once, on the subtotal. Freight is not taxed. */
export function totalsOf({ lines, taxPercent = 0, freight = 0 }: Priced): Totals {
  const subtotal = valueOf(lines);
  const taxAmount = percentOf(subtotal, taxPercent);
  return { subtotal, taxAmount, totalAmount: sumMoney([subtotal, taxAmount, freight]) };
}

export const totalOf = (document: Priced): number => totalsOf(document).totalAmount;

/** A document as tools show it. `more` adds figures to each line. */
export function withTotals<Document extends Priced, More extends object>(
  document: Document,
  more?: (line: Line) => More,
): { lines: (Line & More)[] } & Totalled<Document> {
  const lines = document.lines.map((line) => ({
    ...line,
    lineTotal: lineTotal(line),
    ...(more?.(line) as More),
  }));
  return { ...document, lines, ...totalsOf(document) };
}

export function taxPercentOf(state: State, party: { taxCodeId: string }): number {
  return find(state, "taxCodes", party.taxCodeId).percent;
}

export function requireAtMost(amount: number, limit: number, what: string): void {
  if (toCents(amount) > toCents(limit)) {
    throw toolError("limit_exceeded", `${usd(amount)} is more than ${what}, ${usd(limit)}.`);
  }
}
