import { byStatement, isOperand } from "./choose-figure.js";
import { wordsOf } from "./find-names.js";
import type { FigureMention } from "./narrow-figures.js";

/** Whether a word such as "weighted" is said of a figure, or its opposite is ("unweighted"). */
export type Labels = Map<FigureMention, "it" | "opposite">;

const OPPOSITE =
  "un-?|non-?|pre-?|(?:before|without|prior to|none of \\w+(?: is| are)?) (?:any |applying )?(?:\\w+[- ])??";
/** All that may stand between a figure and a word that looks back to it. */
const LOOKS_BACK =
  /^(?:[ (]+(?:in|of|on|as|an?|the|is|are|when|once|after|total|net|them|those|these|which|currently|\w+-))*[ (]*$/i;
const LEADS_ON = /(?:\b(?:is|(?<!compared |opposed )to|(?<!out )of|at|gives)|[:=→]) ?$/i;
/** "The $900 of stock" and "which total $900" are on the way to the sentence's own figure. */
const IN_PASSING = /(?:\b(?:the|its|from|on|(?:which|that) totals?|totall?ing|\w{3}s worth)) $/i;

/** Matches the word in any inflection, and captures what makes it its opposite. */
function patternOf(about: string): RegExp {
  const stem = wordsOf(about)
    .join("[ -]")
    .replace(/(?<=\p{L}{4})(?:ed|ing|ment|s|e)$/u, "");
  return new RegExp(`\\b(${OPPOSITE})?${stem}(?:e?[ds]?|ing|ment)(?![\\p{L}\\d])`, "giu");
}

/** The figure that the word at `start`..`end` is said of, where `run[next]` is the first after it. */
function targetOf(
  run: FigureMention[],
  next: number,
  start: number,
  end: number,
): FigureMention | undefined {
  const { text } = run[0]!.statement;
  const previous = run[next - 1];
  if (text.startsWith("none ", start)) return previous;
  const ahead = run.slice(next, next + 8).filter((figure) => figure.start - end < 200);
  const back = previous && start - previous.end < 60 ? text.slice(previous.end, start) : undefined;
  const forth = ahead[0] && text.slice(end, ahead[0].start);
  const leadsOn = forth !== undefined && LEADS_ON.test(forth) && !/[,;)]|\band\b/.test(forth);
  // In "$400 (unweighted $900)", the word and its figure share a bracket.
  if (back?.includes("(") && forth !== undefined && /^(?: \w+)? $/.test(forth)) return ahead[0];
  if (previous && back !== undefined && LOOKS_BACK.test(back) && !leadsOn) return previous;
  const main = ahead.find(
    (f, at) => !f.bracketed && !IN_PASSING.test(f.before) && !isOperand(run, next + at),
  );
  return main ?? ahead[0];
}

/** Finds the figures that `about` describes, by their column, their row's label or their sentence. */
export function labelsOf(figures: FigureMention[], about: string): Labels {
  const labels: Labels = new Map();
  if (wordsOf(about).length === 0) return labels;
  const pattern = patternOf(about);
  const label = (figure: FigureMention, match: RegExpExecArray): void => {
    if (labels.get(figure) !== "it") labels.set(figure, match[1] ? "opposite" : "it");
  };
  for (const run of byStatement(figures)) {
    const { text, columns } = run[0]!.statement;
    for (const figure of columns ? run : []) {
      for (const match of figure.column.matchAll(pattern)) label(figure, match);
    }
    if (run.some((figure) => labels.has(figure))) continue;
    let next = 0;
    for (const match of text.matchAll(pattern)) {
      while (next < run.length && run[next]!.start < match.index) next++;
      const target = targetOf(run, next, match.index, match.index + match[0].length);
      if (target) label(target, match);
    }
  }
  return labels;
}
