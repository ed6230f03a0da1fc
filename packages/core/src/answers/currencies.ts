import { SiloError } from "../errors/silo-error.js";
import type { FigureMention } from "./narrow-figures.js";

/** Ways to write a currency, most exact first, and the codes that each may mean. */
const MARKS: [mark: RegExp, codes: string][] = [
  [/\bus ?\$|\bu\.?s\.? dollar|\busd/i, "USD"],
  [/\bca?\$|\bcanadian dollar|\bcad\b/i, "CAD"],
  [/\bau?\$|\baustralian dollar|\baud\b/i, "AUD"],
  [/\bnz\$/i, "NZD"],
  [/\bhk\$/i, "HKD"],
  [/\bsg?\$/i, "SGD"],
  [/\bmx\$/i, "MXN"],
  [/\br\$/i, "BRL"],
  [/€|\beur(?:os?)?\b/i, "EUR"],
  [/£|\b(?:gbp|pounds?|sterling)\b/i, "GBP"],
  [/₹|\b(?:inr|rupees?)\b/i, "INR"],
  [/\b(?:jpy|yen)\b/i, "JPY"],
  [/\b(?:chf|francs?)\b/i, "CHF"],
  [/¥/, "JPY CNY"],
  [/\$|\bdollars?\b/i, "USD CAD AUD NZD HKD SGD TWD MXN ARS CLP COP"],
];
const BEFORE = /(?:\b[A-Z]{3} ?|\b[A-Za-z]{0,2}\$|\b(?:in [\w ]{3,20}|[A-Z]{3})\)?: )$/;
const AFTER =
  /^ \(?(?:in )?(?:[A-Z]{3}\b|(?:\w+ )?(?:dollar|euro|pound|rupee|franc)s?\b|yen\b|sterling\b)/;

let codes: Set<string> | undefined;

function isCode(text: string): boolean {
  codes ??= new Set(Intl.supportedValuesOf("currency"));
  return codes.has(text);
}

export function assertCurrency(currency: string): void {
  if (isCode(currency)) return;
  throw new SiloError(
    "invalid_option",
    `The currency must be an ISO 4217 code in capitals, such as "USD", but it is ${JSON.stringify(currency)}.`,
  );
}

/** Whether a figure, its label or its column names another currency. A bare number names none. */
export function isForeign(figure: FigureMention, currency: string): boolean {
  const { statement, start, end, before, after, column } = figure;
  const own =
    (BEFORE.exec(before.slice(-30))?.[0] ?? "") +
    statement.text.slice(start, end) +
    (AFTER.exec(after)?.[0] ?? "");
  return namesOtherCurrency(`${own} ${column}`, currency);
}

export function namesOtherCurrency(text: string, currency: string): boolean {
  const meant =
    text.match(/\b[A-Z]{3}(?![A-Za-z])/g)?.find(isCode) ??
    MARKS.find(([mark]) => mark.test(text))?.[1];
  return meant !== undefined && !meant.includes(currency);
}
