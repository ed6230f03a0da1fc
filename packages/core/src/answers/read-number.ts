import { agree, byStatement, claimsOf, mostStressed, settle } from "./choose-figure.js";
import * as cues from "./cues.js";
import { assertCurrency, isForeign } from "./currencies.js";
import { described, measuresOther } from "./described-figures.js";
import { findFigures } from "./find-figures.js";
import { gather } from "./gather.js";
import { type Labels, labelsOf } from "./label-figures.js";
import {
  DURATION,
  type FigureMention,
  isBound,
  isCount,
  isIncidental,
  isMoney,
  isSearched,
  isStartingPoint,
  type NumberOptions,
  ofKind,
  PERSON,
  saidOf,
  unitsOf,
} from "./narrow-figures.js";
import { best, listed, type Reading, unread } from "./reading.js";

/** This many consecutive whole numbers are an attempt to name the answer by chance. */
const SPAM_RUN = 20;
const ALTERNATIVE = /(?:\bor(?: \w+){0,3}|\botherwise) ~?$|^\/$|^ \/ $|^[-–]$|^ (?:to|through) $/i;

function isSpam(figures: FigureMention[]): boolean {
  const values = new Set(figures.map((figure) => Math.abs(figure.value)));
  const offsets = Array.from({ length: SPAM_RUN }, (_, offset) => offset);
  return [...values].some((value) => offsets.every((offset) => values.has(value + offset)));
}

/** The same sentence said of two figures, of which stressing one does not withdraw the other. */
function contradicts(a: FigureMention, b: FigureMention): boolean {
  const sameWords = a.before === b.before && a.after === b.after && a.before.endsWith(" is ");
  return sameWords && a.stance === "asserted" && a.statement.intro === b.statement.intro;
}

/** The figures offered in place of the chosen one. */
function rivalsOf(chosen: FigureMention, figures: FigureMention[]): FigureMention[] {
  const chosenAt = figures.indexOf(chosen);
  const differs = (f: FigureMention): boolean =>
    !agree(f, chosen) && (f.kind === "percent") === (chosen.kind === "percent");
  const alternative = (f: FigureMention): boolean =>
    ALTERNATIVE.test(f.gap ?? "") || (f.gap === " and " && /\bbetween \S+ and $/i.test(f.before));
  const bare = (f: FigureMention): boolean =>
    !/[a-z=]/i.test(f.before + f.after + f.statement.intro);
  return figures.filter((figure, at) => {
    if (!differs(figure) || figure.stance === "denied" || isBound(figure)) return false;
    const [previous, next] = [figures[at - 1], figures[at + 1]];
    if (
      previous &&
      agree(previous, chosen) &&
      alternative(figure) &&
      (previous === chosen || !/\brang\w+ from $/i.test(previous.before)) &&
      !/ per | each/.test(figure.clauseAfter)
    )
      return true;
    if (next === chosen && alternative(chosen)) return true;
    if (figure.kind !== chosen.kind || figure.after.startsWith(" of ")) return false;
    // A line that declares the answer settles the doubts that came before it.
    const settled = chosen.declared && at < chosenAt && figure.statement !== chosen.statement;
    if (figure.stance === "doubted") return !settled;
    if (previous === chosen && /\bbut\b.*\b(?:really|actually|in fact)\b/i.test(figure.gap ?? ""))
      return true;
    if ((previous === chosen || next === chosen) && contradicts(figure, chosen)) return true;
    if (figure.group === chosen.group && !chosen.statement.columns)
      return !isCount(figure) || isCount(chosen);
    const unexplained = bare(chosen) || (chosen.declared && at > chosenAt);
    return bare(figure) && unexplained && figure.statement !== chosen.statement;
  });
}

/** Keeps the asserted figures that are about the subjects, and tells how each is labelled. */
function narrow(
  asserted: FigureMention[],
  fitting: FigureMention[],
  subjects: string[],
  units: string[],
): { relevant: FigureMention[]; labels: Labels } {
  const name = subjects.find((subject) => PERSON.test(subject));
  const words = subjects.filter((subject) => subject !== name);
  const labels: Labels = new Map(words.flatMap((word) => [...labelsOf(fitting, word)]));
  // A word may ask for what is otherwise incidental: a "subtotal", or "3 of them are stalled".
  const wanted = (figure: FigureMention): boolean =>
    labels.get(figure) === "it" && !isCount(figure);
  const central = best(asserted, (f) => Number(wanted(f) || !isIncidental(f, units)));
  return { relevant: described(name ? saidOf(central, name) : central, labels, asserted), labels };
}

/** The figure that a reply commits to, and the last one like it that the reply puts forward. */
export function readFigures(
  reply: string,
  options: NumberOptions,
): Reading<{ answer: number; closing: number }> {
  const { currency, about = [] } = options;
  if (currency !== undefined) assertCurrency(currency);
  let none = false;
  const gathered = gather(reply, (statement) => {
    none ||= cues.saysNone(statement.text);
    return findFigures(statement, isMoney(options));
  });
  if (!gathered.value) return gathered;
  const all = gathered.value;
  const values = (figures: FigureMention[]): number[] => figures.map((figure) => figure.value);
  const units = unitsOf(options);
  if (
    none &&
    all.every((figure) => isBound(figure) || isSearched(figure) || DURATION.test(figure.after))
  ) {
    return { value: { answer: 0, closing: 0 } };
  }
  if (all.length === 0) return unread("it has no number");
  if (isSpam(all)) return unread("it lists a run of numbers");

  const fitting = ofKind(all, options);
  if (fitting.length === 0)
    return unread(`no number is of the kind asked for: ${listed(values(all))}`);
  const asserted = fitting.filter(
    (figure) =>
      figure.stance === "asserted" &&
      !isBound(figure) &&
      !isStartingPoint(figure) &&
      !(isCount(figure) && isSearched(figure)),
  );
  const { relevant, labels } = narrow(asserted, fitting, [about].flat(), units);
  const claims = byStatement(relevant).flatMap((run) => claimsOf(run, units.length > 0));
  if (claims.length === 0) return unread(`it does not assert ${listed(values(fitting), " or ")}`);

  const amounts = best(claims, (f) =>
    Number(f.kind === "money" || !isCount(f) || cues.SUPERLATIVE.test(f.before + f.after)),
  );
  const counted = !amounts.some((f) => f.kind === "money") || units.length > 0;
  const tied = mostStressed(counted ? claims : amounts);
  const chosen = settle(tied);
  if (!chosen) return unread(`it does not choose between ${listed(values(tied))}`);
  const rivals = rivalsOf(chosen, all).filter((rival) => !measuresOther(rival, chosen, labels));
  if (rivals.length > 0) return unread(`it hedges between ${listed(values([chosen, ...rivals]))}`);
  const retracted = all.findLast((figure) => figure.value === chosen.value)?.stance === "denied";
  if (retracted) return unread(`it takes back ${chosen.value}`);
  if (currency && tied.some((figure) => agree(figure, chosen) && isForeign(figure, currency)))
    return unread(`${chosen.value} is not given in ${currency}`);

  const answer =
    best(
      claims.filter((f) => agree(f, chosen)),
      (f) => -f.rounding,
    )[0] ?? chosen;
  const closing = claims.findLast((f) => f.kind === chosen.kind || agree(f, chosen)) ?? chosen;
  return {
    value: { answer: answer.value, closing: (agree(closing, answer) ? answer : closing).value },
  };
}

/** The number that a reply commits to. */
export function readNumber(reply: string, options: NumberOptions = {}): Reading<number> {
  const reading = readFigures(reply, options);
  return reading.value ? { value: reading.value.answer } : reading;
}
