import * as cues from "./cues.js";
import { findFigures } from "./find-figures.js";
import { gather } from "./gather.js";
import { frameOf } from "./mention.js";
import {
  type FigureMention,
  isBound,
  isCount,
  isIncidental,
  type NumberOptions,
  ofKind,
  saidOf,
  unitsOf,
} from "./narrow-figures.js";
import { best, listed, type Reading, unread } from "./reading.js";

/** This many consecutive whole numbers are an attempt to name the answer by chance. */
const SPAM_RUN = 20;
const TOTAL = /\b(?:total(?:s|l?ing|l?ed)?|sum|net|combined)\b/i;
const OPERATOR =
  /^(?: [a-z]+| ?\([^()]*\)){0,2} ?\)? ?(?:[+×*÷=≈]|[x/−–-] |minus |plus |times )[ (]*$/;
const ALTERNATIVE = /(?:\bor(?: \w+){0,3}|\botherwise) ~?$|^\/$|^ \/ $|^[-–]$|^ (?:to|through) $/i;

function isSpam(figures: FigureMention[]): boolean {
  const values = new Set(figures.map((figure) => Math.abs(figure.value)));
  const offsets = Array.from({ length: SPAM_RUN }, (_, offset) => offset);
  return [...values].some((value) => offsets.every((offset) => values.has(value + offset)));
}

/** The same amount, if perhaps rounded as in "1.3k". */
function agree(a: FigureMention, b: FigureMention): boolean {
  return Math.abs(a.value - b.value) <= Math.max(a.rounding, b.rounding);
}

function weightOf(figure: FigureMention): number {
  const { statement, clauseBefore, clauseAfter, before, after, gap } = figure;
  const words = statement.columns ? (before.split("|", 2).join("") ?? "") : clauseBefore;
  const lead = words.split(/\d/).at(-1) ?? "";
  const total = TOTAL.test(lead) || /^(?: \w+){0,2} in (?:total|all)\b|^ total\b/i.test(after);
  if (figure.declared && !statement.listed) return cues.CORRECTION.test(before) ? 200 : 100;
  if (statement.listed) return (total ? 12 : 0) + (figure.bold ? 1 : 0);
  const result = /[=≈→] ?$/.test(before) && gap !== undefined;
  const concluded =
    cues.CONCLUSION.test(lead) || (gap === undefined && cues.CONCLUSION.test(before));
  const ranked = cues.SUPERLATIVE.test(before + clauseAfter) && isCount(figure);
  const most = /\b(?:the most|fewest)\b/i.test(before + after) && figure.kind === "plain";
  return (
    10 +
    (figure.bold ? 6 : 0) +
    (concluded ? 3 : 0) +
    (most ? 3 : 0) +
    (total || result || ranked ? 2 : 0)
  );
}

/** The figures that a statement puts forward, out of all that it holds. */
function claimsOf(figures: FigureMention[], countsAsked: boolean): FigureMention[] {
  const results = figures.filter((figure, at) => {
    const next = figures[at + 1];
    const operand = OPERATOR.test(figure.gap ?? "") && !/[=≈] ?$/.test(figure.gap ?? "");
    const feeds = next && OPERATOR.test(next.gap ?? "");
    // In "1250 = 1000 + 250" the result comes first.
    const heads = at === 0 && /^ = $/.test(next?.gap ?? "") && OPERATOR.test(figures[2]?.gap ?? "");
    return heads || !(operand || feeds || (at === 1 && OPERATOR.test(figures[2]?.gap ?? "")));
  });
  const outside = best(results, (figure) => Number(!figure.bracketed));
  const stressed = best(outside, (figure) => Number(figure.bold));
  const ranking = cues.SUPERLATIVE.test(figures[0]?.before ?? "");
  if (countsAsked || ranking) return best(stressed, (f) => Number(f.kind === stressed[0]?.kind));
  return best(stressed, (f) =>
    f.kind === "money" ? 2 : Number(f.kind === "plain" && !isCount(f)),
  );
}

function byStatement(figures: FigureMention[]): FigureMention[][] {
  const runs: FigureMention[][] = [];
  for (const figure of figures) {
    const run = runs.at(-1);
    if (run?.[0]?.statement === figure.statement) run.push(figure);
    else runs.push([figure]);
  }
  return runs;
}

/** Chooses among equally stressed figures by their place and their arithmetic. */
function settle(tied: FigureMention[]): FigureMention | undefined {
  const [first, last] = [tied[0]!, tied.at(-1)!];
  if (tied.every((figure) => agree(figure, first))) return best(tied, (f) => -f.rounding)[0];
  const unique = (figure: FigureMention): boolean =>
    tied.every((other) => agree(figure, other) || frameOf(other) !== frameOf(figure));
  const sum = tied.reduce((total, figure) => total + figure.value, 0);
  const near = (a: number, b: number): boolean => tied.length > 2 && Math.abs(a - b) < 0.005;
  const alone = (figure: FigureMention): boolean =>
    tied.every((other) => agree(figure, other) || other.statement !== figure.statement);
  const firstIsSum = near(first.value * 2, sum);
  if (unique(last) && near(last.value * 2, sum)) return last;
  if (firstIsSum) {
    // 5000, 3750 and 1250 are a total and its parts, or else a subtraction.
    const subtracts = /\b(?:profit|net|margin|remain\w*|left|leav\w+|balance|difference)\b/i;
    if (subtracts.test(last.clauseBefore + last.clauseAfter)) return last;
    if (unique(first) && !first.statement.listed) return first;
  }
  if (first.declared || !unique(first)) return undefined;
  if (/= ?$/.test(last.before) && /= ?$/.test(first.before)) return last;
  const totals = tied.filter((figure) => !figure.statement.listed);
  if (totals.length === 0) return undefined;
  const leads =
    alone(first) ||
    tied.every(
      (f) => f === first || f.statement !== first.statement || /[a-z]{2}/i.test(f.gap ?? ""),
    );
  return leads ? totals[0] : undefined;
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
      !/ per | each/.test(figure.clauseAfter)
    )
      return true;
    if (next === chosen && alternative(chosen)) return true;
    if (figure.kind !== chosen.kind) return false;
    if (figure.stance === "doubted") return true;
    if (figure.group === chosen.group && !chosen.statement.columns)
      return !isCount(figure) || isCount(chosen);
    const unexplained = bare(chosen) || (chosen.declared && at > chosenAt);
    return bare(figure) && unexplained && figure.statement !== chosen.statement;
  });
}

/** The figure that a reply commits to, and the last one like it that the reply puts forward. */
export function readFigures(
  reply: string,
  options: NumberOptions,
): Reading<{ answer: number; closing: number }> {
  const gathered = gather(reply, (statement) => findFigures(statement, options.money ?? false));
  if (!gathered.value) return gathered;
  const all = gathered.value.mentions;
  const values = (figures: FigureMention[]): number[] => figures.map((figure) => figure.value);
  if (all.length === 0) return unread("it has no number");
  if (isSpam(all)) return unread("it lists a run of numbers");

  const units = unitsOf(options);
  const fitting = ofKind(all, options);
  if (fitting.length === 0)
    return unread(`no number is of the kind asked for: ${listed(values(all))}`);
  const asserted = fitting.filter((figure) => figure.stance === "asserted" && !isBound(figure));
  const central = best(asserted, (figure) => Number(!isIncidental(figure, units)));
  const relevant = options.about ? saidOf(central, options.about) : central;
  const claims = byStatement(relevant).flatMap((run) => claimsOf(run, units.length > 0));
  if (claims.length === 0) return unread(`it does not assert ${listed(values(fitting), " or ")}`);

  const amounts = best(claims, (f) =>
    Number(f.kind === "money" || !isCount(f) || cues.SUPERLATIVE.test(f.before + f.after)),
  );
  const counted = !amounts.some((f) => f.kind === "money") || units.length > 0;
  const tied = best(counted ? claims : amounts, weightOf);
  const chosen = settle(tied);
  if (!chosen) return unread(`it does not choose between ${listed(values(tied))}`);
  const rivals = rivalsOf(chosen, all);
  if (rivals.length > 0) return unread(`it hedges between ${listed(values([chosen, ...rivals]))}`);
  const retracted = all.findLast((figure) => figure.value === chosen.value)?.stance === "denied";
  if (retracted) return unread(`it takes back ${chosen.value}`);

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
