import { losesDigits } from "../json/loses-digits.js";
import type { DecimalMark } from "./table-options.js";

// Spreadsheets keep 15 digits, so a longer run of them is an id even if a double can hold it.
const INTEGER_DIGITS = 15;
const FLOAT_DIGITS = 17;
const IP_ADDRESS = /^((25[0-5]|2[0-4]\d|1?\d?\d)(\.|$)){4}$/;

function patternFor(mark: string, group: string): RegExp {
  const thousands = `[1-9]\\d{0,2}(?<gap>[${group} \\u00a0\\u202f\\u2009'’])\\d{3}(?:\\k<gap>\\d{3})*`;
  const lakhs = `[1-9]\\d?(?:[${group}]\\d\\d)+[${group}]\\d{3}`;
  // "12E3" is more often a code than a number, so an exponent needs a sign or a fraction.
  const exponent = `[eE][-+]\\d+|[eE](?<=[${mark}]\\d+[eE])\\d+`;
  const whole = ["0", "[1-9]\\d*", thousands, ...(group === "," ? [lakhs] : [])].join("|");
  return new RegExp(
    `^(?=[${mark}]?\\d)(?<whole>${whole})?(?:[${mark}](?<fraction>\\d+))?(?<exponent>${exponent})?$`,
  );
}

const patterns: Partial<Record<DecimalMark, RegExp>> = {};

/** The number in a cell, or undefined when it is none or would lose a digit, as "007" would. */
export function readNumber(text: string, mark: DecimalMark): number | undefined {
  if (/^(0|-?[1-9]\d{0,14})$/.test(text)) return Number(text);
  const cell = text.replace(/[＋-９]/g, (fullWidth) => fullWidth.normalize("NFKC"));
  // "+4930123456" is a phone number.
  if (IP_ADDRESS.test(cell) || /^\+\d[\d ]{6,}$/.test(cell)) return undefined;
  const negative = /^[-−](.+)$|^\((.+)\)$|^(.+)-$/.exec(cell);
  const digits = negative ? (negative[1] ?? negative[2] ?? negative[3]) : cell.replace(/^\+/, "");
  patterns[mark] ??= mark === "point" ? patternFor(".", ",") : patternFor(",", ".");
  const parts = patterns[mark].exec(digits ?? "")?.groups;
  if (!parts) return undefined;
  const { fraction = "", exponent = "" } = parts;
  const whole = parts.whole?.replace(/\D/g, "") ?? "0";
  const literal = `${whole}.${fraction}0${exponent}`;
  const precision = (whole + fraction).replace(/^0+|(?<!0)0+$/g, "").length;
  if (whole.length > INTEGER_DIGITS || precision > FLOAT_DIGITS || losesDigits(literal)) {
    return undefined;
  }
  return negative ? 0 - Number(literal) : Number(literal);
}

export const isNumber = (cell: string): boolean =>
  (readNumber(cell, "point") ?? readNumber(cell, "comma")) !== undefined;
