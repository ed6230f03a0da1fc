import { compiled } from "./long-patterns.js";
import type { Span } from "./mention.js";
import { LARGE_IN_WORDS, NUMBER_WORDS, SCALES, UNDER_100, valueOfWords } from "./number-words.js";
import { MAX_MENTIONS } from "./reading.js";
import type { Statement } from "./statements.js";

export type Figure = Span & {
  value: number;
  kind: "money" | "percent" | "plain";
  /** How far the true value may be from one written as "1.3k"; 0 when written in full. */
  rounding: number;
  /** The header of its table column. */
  column: string;
};

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b\\.?";
const YEAR = "(?:19|20)\\d\\d(?![,.]?\\d)";
const CODE = "(?:usd|eur|gbp|cad|aud|chf|jpy|inr)";
const NOT_A_FIGURE = [
  "\\d{4}-\\d\\d(?:-\\d\\d(?:T[\\d:.]{5,16}Z?)?)?\\b",
  "\\d{1,4}/\\d\\d?/\\d{2,4}|\\d\\d?\\.\\d\\d?\\.\\d{4}",
  "\\d\\d?:\\d\\d(?::\\d\\d)?|\\d\\d? ?[ap]m\\b",
  `\\d\\d?(?:st|nd|rd|th)? (?:of )?${MONTH}(?! be)(?:,? ${YEAR})?`,
  `${MONTH} (?:${YEAR}|\\d\\d?(?:st|nd|rd|th)?\\b(?![,.]\\d)(?:, ${YEAR})?)`,
  `(?:q[1-4]|h[12]|fy|in|for|since|during|year|fiscal|as of) ${YEAR}`,
  "(?:error|status|code|http|step|page|tier|phase|rank|id|no\\.) #?\\d{1,12}\\b|#\\d{1,12}",
  `(?!${CODE}\\d)[a-z]{1,20}[-_]?\\d[\\w-]{0,40}`,
  "(?:half|quarter of) an? \\w{1,12}",
  "(?:no|the|this|that|which|each|any|every) one\\b|one (?:of|more|thing|note|caveat|moment)\\b",
].join("|");
const DIGITS = [
  "\\d{1,3}(?:\\.\\d{3}){1,5},\\d\\d?|\\d{1,3}(?:\\.\\d{3}){2,5}|(?<=€ ?)[1-9]\\d{0,2}\\.\\d{3}|[1-9]\\d{0,2}\\.\\d{3}(?= ?€)",
  "\\d{1,3}(?:(?:,\\d\\d){0,3}(?:[,']\\d{3}){1,5})(?:\\.\\d{1,20})?",
  "(?<!\\d )[1-9]\\d{0,2}(?: \\d{3}){1,5}(?:[.,]\\d\\d?)?(?! \\d)",
  "(?<!\\d,)\\d{1,20},\\d\\d?(?!,\\d)",
  "\\d{1,30}(?:\\.\\d{1,20})?(?:e[+-]?\\d{1,3})?|\\.\\d{1,20}",
].join("|");
const figurePattern = (numberWords: string): RegExp =>
  new RegExp(
    `(?<!\\w|\\d\\.)(?:${NOT_A_FIGURE}|` +
      `(?<sign>(?<!%)[-–]|minus |negative )?(?<currency>(?:us|ca|au?|c)?[$€£¥₹] ?|${CODE} ?)?(?<late>(?<=[^\\s-] ?)(?<=[$€£¥₹]|${CODE} )-)?` +
      `(?:(?<digits>${DIGITS})(?!\\d|\\.\\d)(?<scale>(?:k|mm?|mn|bn?)\\b| (?:k|m|bn|thousand|million|billion)\\b)?|(?<words>${numberWords}))` +
      `(?<suffix> ?%| ?per ?cent\\b| ?[€£](?! ?\\d)| ?(?:${CODE}|(?:us )?dollars?|euros?)\\b)?(?!\\w))`,
    "gi",
  );

// The words for large numbers are slow to compile, and few replies use them.
const FIGURE = figurePattern(UNDER_100);
const FIGURE_WITH_LARGE_WORDS = figurePattern(NUMBER_WORDS);

function valueOfDigits(digits: string, euros: boolean): number {
  const decimalComma = /,\d\d?$/.test(digits);
  const dotGroups = /\..*\./.test(digits) || (euros && /^[1-9]\d{0,2}\.\d{3}$/.test(digits));
  const text = decimalComma || dotGroups ? digits.replace(/\./g, "").replace(",", ".") : digits;
  return Number(text.replace(/[,' ]/g, ""));
}

/** The quantities in a statement. Dates, times, ids and ranks are not quantities. */
export function findFigures({ text, columns }: Statement, money: boolean): Figure[] {
  const figures: Figure[] = [];
  let cell = 0;
  let scanned = 0;
  const pattern = compiled(LARGE_IN_WORDS.test(text) ? FIGURE_WITH_LARGE_WORDS : FIGURE);
  pattern.lastIndex = 0;
  // matchAll would copy this large pattern for every statement.
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { sign, currency, late, digits, scale, words, suffix = "" } = match.groups ?? {};
    if (digits === undefined && words === undefined) continue;
    if (digits !== undefined && /^0\d+$/.test(digits)) continue;
    let start = match.index;
    let end = start + match[0].length;
    for (; columns && scanned < start; scanned++) if (text[scanned] === "|") cell++;
    const column = columns?.[cell]?.trim().slice(0, 80) ?? "";
    if (/^(?:#|rank|no\.?|id|year)$/i.test(column)) continue;

    const factor = SCALES[scale?.trim().toLowerCase() ?? ""] ?? 1;
    const size =
      digits === undefined
        ? valueOfWords(words ?? "")
        : valueOfDigits(digits, !scale && match[0].includes("€"));
    const kind = /%|cent/i.test(suffix) ? "percent" : currency || suffix ? "money" : "plain";
    // Accountants bracket a loss. In "the total ($40)" the brackets are only punctuation.
    const loss =
      money &&
      kind !== "percent" &&
      text[start - 1] === "(" &&
      text[end] === ")" &&
      /(?:^|[:=|$€£]|\b(?:is|was|of|at)) ?$/.test(text.slice(Math.max(0, start - 8), start - 1));
    if (loss) [start, end] = [start - 1, end + 1];
    const negative =
      sign || late || loss || /\bloss of $/i.test(text.slice(Math.max(0, start - 9), start));
    const decimals = /[.,](\d+)$/.exec(digits ?? "")?.[1]?.length ?? 0;
    const value = factor === 1 ? size : Number((size * factor).toPrecision(15));
    // Capped, or "1M" would pass for a restatement of 600,000.
    const rounding = factor === 1 ? 0 : Math.min(factor / 10 ** decimals / 2, value * 0.05);
    figures.push({ start, end, value: negative ? 0 - value : value, kind, rounding, column });
    if (figures.length > MAX_MENTIONS) break;
  }
  return figures;
}
