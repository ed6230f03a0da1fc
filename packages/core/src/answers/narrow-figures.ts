import * as cues from "./cues.js";
import type { Figure } from "./find-figures.js";
import { findNames, indexCandidates } from "./find-names.js";
import type { Mention } from "./mention.js";
import { best } from "./reading.js";

export type NumberOptions = {
  /** An amount of money: counts are passed over, `(40.00)` is negative, and cents must match. */
  money?: boolean;
  /** How far from the expected value an answer may be. */
  tolerance?: number;
  /** What is counted or measured, such as "deals" or "%". */
  unit?: string | readonly string[];
  /** The ISO code of the currency asked for, such as "USD". Implies `money`, and refuses any other. */
  currency?: string;
  /** The name or word whose figure is meant, such as "Ann Lee" or "profit", or one of each. */
  about?: string | readonly string[];
};

export type FigureMention = Mention<Figure>;

const BOUND_BEFORE =
  /(?:\b(?:at least|at most|over|under|above|below|(?<!(?:adds?|added|adding|sums?) )up to|within|exceeds?|last|past|top)|[<>≤≥]=?) ?$/i;
const BOUND_AFTER =
  /^(?:\+(?! ?[\d$])| ?(?:±|\+\/-)|(?: \w+)? or (?:more|less|fewer|longer|higher|lower)\b|-[a-z])/i;
const INCIDENTAL =
  /\b(?:across|from|of (?:the|her|his|their)|all|the|these|those|for|on|in) $|^of $/i;
export const DURATION = /^ (?:business |calendar )?(?:day|week|month|year|hour|minute)s?\b/i;
const FUNCTION_WORD =
  /^ (?:is|are|was|were|in|of|for|as|at|and|or|but|so|to|on|if|with|from|across|total|each|because|after|which|that|belongs?)\b/i;
/** "340 available" and "3 stalled" leave out what they count. */
const UNIT_UNSAID = /^ (?:\w+(?:ed|able)|remain(?:s|ing)?|left|open|overdue|free)\b(?! \w+s\b)/;
export const PERSON = /\b(?!The |Total |Final |Open )\p{Lu}\p{Ll}+ \p{Lu}[\p{Ll}']/u;

export function isMoney({ money, currency }: NumberOptions): boolean {
  return money === true || currency !== undefined;
}

/** Is followed by the thing that it counts. */
export function isCount(figure: FigureMention): boolean {
  const { kind, after } = figure;
  return kind === "plain" && /^ [a-z]/i.test(after) && !FUNCTION_WORD.test(after);
}

export function isBound({ before, after }: FigureMention): boolean {
  return BOUND_BEFORE.test(before) || BOUND_AFTER.test(after);
}

/** Like a bound, it only says where something else is measured from. */
export function isStartingPoint(figure: FigureMention): boolean {
  return figure.before.endsWith(" from ") && !isCount(figure);
}

/** Counts what was looked through ("I checked 9 deals"), not what was found. */
export function isSearched(figure: FigureMention): boolean {
  return cues.PROCESS.test(figure.clauseBefore.split(/\band\b|:| is /).at(-1) ?? "");
}

/** Sets the scene ("across 3 deals", "out of 9", "for 30 days") and is rarely the answer. */
export function isIncidental(figure: FigureMention, units: readonly string[]): boolean {
  const { clauseBefore, gap, after } = figure;
  if (
    /^(?: \w+){0,3} (?:out of|of|against)(?: an?| the| her| his| their)?(?: \w+ of)? $/i.test(
      gap ?? "",
    )
  ) {
    if (!/total|value|sum/i.test(gap ?? "")) return true;
  }
  if (isSearched(figure)) return true;
  const duration = DURATION.exec(after)?.[0].toLowerCase();
  if (duration) return !units.some((unit) => duration.includes(unit));
  if (/\b(?:unweighted|subtotal|before \w+ing|face value)\b/i.test(clauseBefore)) {
    if (!/\b(?:and|weighted)\b[^$]*$/i.test(clauseBefore.replace(/^.*unweighted/i, "")))
      return true;
  }
  if (/^ of (?:those|these|them|which)\b/i.test(after) && gap !== undefined) return true;
  if (/^ \(?(?:total )?(?:unweighted|before \w+ing|(?:in |at )?face value)/i.test(after))
    return true;
  return isCount(figure) && INCIDENTAL.test(clauseBefore);
}

/** The units as lower-case stems, so that "deals" matches "1 deal". */
export function unitsOf({ unit = [] }: NumberOptions): string[] {
  return [unit].flat().map((word) => word.toLowerCase().replace(/(?<=..)(?:ies|y|s)$/, ""));
}

/** Keeps the figures of the kind that was asked for. */
export function ofKind(figures: FigureMention[], options: NumberOptions): FigureMention[] {
  const units = unitsOf(options);
  const label = (figure: FigureMention): string =>
    figure.column || (figure.clauseBefore.endsWith(": ") ? figure.clauseBefore : "");
  const counts = (figure: FigureMention): boolean =>
    (isCount(figure) && !figure.after.startsWith(` ${options.currency}`)) ||
    /\b(?:count|number of|deals|items|days)\b[: ]*$/i.test(label(figure));
  if (isMoney(options)) {
    return figures.filter((f) => f.kind === "money" || (f.kind === "plain" && !counts(f)));
  }
  if (units.some((unit) => unit === "%" || unit.startsWith("percent"))) {
    const marked = figures.filter((f) => f.kind === "percent");
    if (marked.length > 0) return marked;
    const bare = figures.filter((f) => f.kind === "plain" && !counts(f));
    return best(bare, (f) => Number(/%|percent|pct|attainment|rate/i.test(label(f))));
  }
  if (units.length === 0) return figures;
  const named = (text: string): boolean => units.some((unit) => text.toLowerCase().includes(unit));
  const plain = figures.filter((f) => f.kind === "plain");
  const labelled = plain.some((f) => named(label(f)));
  const fitting = plain.filter((f) =>
    isCount(f)
      ? named(f.clauseAfter.split(" ", 5).join(" ")) || UNIT_UNSAID.test(f.after)
      : !(labelled && f.statement.listed && !named(label(f))),
  );
  return fitting;
}

/** Keeps the figures said of a person or firm; failing that, those said of nobody else. */
export function saidOf(figures: FigureMention[], about: string): FigureMention[] {
  const index = indexCandidates([about], true);
  const names = (text: string): boolean => findNames(text, index).length > 0;
  const owner = (figure: FigureMention): "it" | "other" | "unknown" => {
    const { before, after, clauseAfter, statement, column } = figure;
    if (names(column)) return "it";
    // In "Ann Lee (2) trails Bo Chan (3)" each figure is the name's that it stands by.
    const tagged = after.startsWith(")") ? /\S+ \S+ \($/.exec(before.slice(-60))?.[0] : undefined;
    if (tagged && PERSON.test(tagged) && !names(tagged)) return "other";
    const clauses = before
      .replace(/\([^()]*\)/g, "")
      .split(/[;|()]|, |(?<=\d[^;,]{0,40}) and (?=\D)/);
    const nearest = [clauses.pop() ?? "", clauseAfter.split(" and ", 1)[0] ?? ""];
    const further = [...clauses.reverse(), after.split(/\d/, 1)[0] ?? ""];
    for (const text of [...nearest, ...further, statement.intro]) {
      if (names(text)) return "it";
      if (PERSON.test(text)) return "other";
    }
    return "unknown";
  };
  const owners = figures.map(owner);
  const owned = (f: FigureMention, at: number): boolean =>
    owners[at] === "it" ||
    (owners[at] === "unknown" && (f.declared || /^(?:s?he|they|her|his)\b/i.test(f.before)));
  return owners.includes("it")
    ? figures.filter(owned)
    : figures.filter((_, at) => owners[at] !== "other");
}
