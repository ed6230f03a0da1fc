import * as cues from "./cues.js";
import { frameOf } from "./mention.js";
import { type FigureMention, isCount } from "./narrow-figures.js";
import { best } from "./reading.js";

const TOTAL = /\b(?:total(?:s|l?ing|l?ed)?|sum|net|combined)\b|^all \w+ $/i;
/** "After the $50 credit, …" opens a sentence whose main clause holds the result. */
const ADJUSTED =
  /^(?:after|once|net of|less|minus|subtracting|deducting|applying)\b.*, (?!.*\b(?:will|would)\b)/i;
const OPERATOR =
  /^(?: [a-z]+| ?\([^()]*\)){0,2} ?\)? ?(?:[+×*÷=≈]|[x/−–-] |minus |plus |times )[ (]*$/;

/** The same amount, if perhaps rounded as in "1.3k". */
export function agree(a: FigureMention, b: FigureMention): boolean {
  return Math.abs(a.value - b.value) <= Math.max(a.rounding, b.rounding);
}

function leadOf({ statement, before, clauseBefore }: FigureMention): string {
  const words = statement.columns ? before.replace(/^[| ]*/, "").split("|", 1)[0] : clauseBefore;
  return words?.split(/\d/).at(-1) ?? "";
}

export function isTotal(figure: FigureMention): boolean {
  return (
    TOTAL.test(leadOf(figure)) ||
    /^(?: \w+){0,2} in (?:total|all)\b|^ (?:total|overall)\b/i.test(figure.after)
  );
}

function proseWeight(figure: FigureMention): number {
  const { clauseAfter, before, after, gap } = figure;
  const result = /[=≈→] ?$/.test(before) && gap !== undefined;
  const concluded = cues.CONCLUSION.test(gap === undefined ? before : leadOf(figure));
  const derived = ADJUSTED.test(before) ? 4 : Number(concluded) * 3;
  const ranked = cues.SUPERLATIVE.test(before + clauseAfter) && isCount(figure);
  const most = /\b(?:the most|fewest)\b/i.test(before + after) && figure.kind === "plain";
  const summed = isTotal(figure) || result || ranked;
  return 10 + Number(figure.bold) * 6 + derived + Number(most) * 3 + Number(summed) * 2;
}

/** The claims that the reply stresses most: declared, then bold, concluded, totalled, prose, listed. */
export function mostStressed(claims: FigureMention[]): FigureMention[] {
  const rows = claims.filter((figure) => figure.statement.listed);
  const sums = new Map<string, number>();
  const column = (figure: FigureMention): string => figure.kind + figure.column;
  for (const row of rows) sums.set(column(row), (sums.get(column(row)) ?? 0) + row.value);
  const addsUp = (row: FigureMention): boolean =>
    Math.abs(row.value * 2 - (sums.get(column(row)) ?? 0)) < 0.005;
  const totals = new Set(rows.filter(isTotal).map((row) => row.value));
  const sum = claims.reduce((total, figure) => total + figure.value, 0);
  const correction = claims.findLast((figure) => cues.CORRECTION.test(figure.before));
  return best(claims, (figure) => {
    if (figure.statement.listed) {
      if (!isTotal(figure)) return Number(figure.bold) * 3;
      if (addsUp(figure)) return 12;
      // In a list of unrelated figures, "Total amount" is only one more of them.
      const closes =
        figure.statement === rows.at(-1)?.statement || /^total: $/i.test(figure.before);
      return Number(figure.bold) * 3 + Number(closes) * 2;
    }
    if (figure.statement === correction?.statement) return 200;
    if (figure.declared) return 100;
    const signsOff =
      figure === claims.at(-1) &&
      figure.gap === undefined &&
      !figure.before.endsWith(": ") &&
      !/[a-z]{4}/i.test(figure.before + figure.after);
    const sumsUp = claims.length > 3 && isTotal(figure) && Math.abs(figure.value * 2 - sum) < 0.005;
    return (
      proseWeight(figure) + Number(totals.has(figure.value) || sumsUp) * 3 + Number(signsOff) * 3
    );
  });
}

/** Whether a statement's figure at this index goes into a sum, as opposed to coming out of it. */
export function isOperand(figures: FigureMention[], at: number): boolean {
  const [gap, nextGap] = [figures[at]?.gap ?? "", figures[at + 1]?.gap ?? ""];
  // In "1250 = 1000 + 250" the result comes first.
  if (at === 0 && nextGap === " = " && OPERATOR.test(figures[2]?.gap ?? "")) return false;
  return (OPERATOR.test(gap) && !/[=≈] ?$/.test(gap)) || OPERATOR.test(nextGap);
}

/** The figures that a statement puts forward, out of all that it holds. */
export function claimsOf(figures: FigureMention[], countsAsked: boolean): FigureMention[] {
  const results = figures.filter((_, at) => !isOperand(figures, at));
  const outside = best(results, (figure) => Number(!figure.bracketed));
  const stressed = best(outside, (f) => Number(f.bold) * 2 + Number(ADJUSTED.test(f.before)));
  const concluded = stressed.filter((figure) => cues.CONCLUSION.test(leadOf(figure)));
  if (concluded.length === 1 && stressed.every((f) => f.kind === "plain")) return concluded;
  const ranking = cues.SUPERLATIVE.test(figures[0]?.before ?? "");
  if (countsAsked || ranking) return best(stressed, (f) => Number(f.kind === stressed[0]?.kind));
  return best(stressed, (f) =>
    f.kind === "money" ? 2 : Number(f.kind === "plain" && !isCount(f)),
  );
}

export function byStatement(figures: FigureMention[]): FigureMention[][] {
  const runs: FigureMention[][] = [];
  for (const figure of figures) {
    const run = runs.at(-1);
    if (run?.[0]?.statement === figure.statement) run.push(figure);
    else runs.push([figure]);
  }
  return runs;
}

/** Chooses among equally stressed figures by their place and their arithmetic. */
export function settle(tied: FigureMention[]): FigureMention | undefined {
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
  // An opening count does not outrank another thing that is stated outright.
  const isStated = (f: FigureMention): boolean => f.before.endsWith(" is ") && f.after === ".";
  if (isCount(first) && first.statement !== last.statement && isStated(last)) return undefined;
  const totals = tied.filter((figure) => !figure.statement.listed);
  if (totals.length === 0) return undefined;
  const leads =
    alone(first) ||
    tied.every(
      (f) => f === first || f.statement !== first.statement || /[a-z]{2}/i.test(f.gap ?? ""),
    );
  return leads ? totals[0] : undefined;
}
