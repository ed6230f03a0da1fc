import { byStatement, isTotal } from "./choose-figure.js";
import * as cues from "./cues.js";
import type { Labels } from "./label-figures.js";
import type { FigureMention } from "./narrow-figures.js";

const ONE_PART =
  /\b(?:made|earned|contribut\w+|accounts? for|generat\w+|brought|adds|alone|of (?:that|this|which))\b/i;
/** A capitalised word that opens no ordinary label, as in "Hardware's profit". */
const OWNER =
  /\b(?!(?:The|An?|Our|Your|Its?|Th\w+|Total|Net|Overall|Final|Open|Probability|So|But|After|Once|When|With|On|In|As|By|Across|\w+ed|\w+ing)\b)[A-Z][a-z]+(?:'s| [a-z])/;
/** A label after its figure, as in "$900 in revenue". */
const TAG = /^ (in )?(?!\w+ly\b|maybe|perhaps|otherwise|instead)[a-z]+(?=[.,]|$)/;
const LOSS = /\blos(?:s|ses|t)\b/i;
/** Words that call a figure the result without saying of what. */
const NEUTRAL =
  /^(?:the|an?|my|it|s|that|this|is|so|but|to|in|all|comes?|grand|total|sum|net|overall|final|real|actual|correct|result|answer|figure|us|usd|dollars?)$/;
const OTHER_MEASURE =
  /^ \(?(?:gross|raw|(?:in )?total|in full|(?:at|in) face value|in (?:revenue|sales|costs?)\b)/i;

function isNeutral(text: string): boolean {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).every((word) => NEUTRAL.test(word));
}

/** The labelled figures, less those that open an enumeration or that the reply nets a loss from. */
function standing(figures: FigureMention[], labels: Labels, all: FigureMention[]): FigureMention[] {
  const cents = (value: number): number => Math.round(value * 100);
  const values = new Set(figures.map((figure) => cents(figure.value)));
  // The cap keeps the search linear.
  const losses = all
    .filter((f) => f.value < 0 || LOSS.test(f.clauseBefore + f.clauseAfter))
    .slice(0, 8);
  const netted = ({ value }: FigureMention): boolean =>
    losses.some((f) => f.value !== 0 && values.has(cents(value - Math.abs(f.value))));
  const enumerates = (rest: FigureMention[]): boolean =>
    rest.length === 2 && !rest.some((f) => /\b(?:is|are|was|were) $/.test(f.before));
  return byStatement(figures).flatMap((run) =>
    run.filter(
      (figure, at) =>
        labels.get(figure) === "it" &&
        (figure.statement.columns !== undefined ||
          !(enumerates(run.slice(at + 1, at + 3)) || netted(figure))),
    ),
  );
}

/** Drops the figures that measure something else than the labelled ones do. */
export function described(
  figures: FigureMention[],
  labels: Labels,
  all: FigureMention[],
): FigureMention[] {
  const named = standing(figures, labels, all);
  const rows = named.filter((figure) => figure.statement.listed).length;
  // One line's profit does not displace a figure that may be the total of all lines.
  const whole = named.find((figure) =>
    figure.statement.listed
      ? rows === 1 || isTotal(figure)
      : ![ONE_PART, OWNER, cues.SUPERLATIVE].some((cue) => cue.test(figure.before)),
  );
  const wholeAt = whole ? figures.indexOf(whole) : -1;
  const beside = new Map(named.map((figure) => [figure.statement, figure]));
  return figures.filter((figure, at) => {
    const { statement, clauseBefore, clauseAfter, gap, declared } = figure;
    if (labels.has(figure)) return labels.get(figure) === "it";
    const neighbour = beside.get(statement);
    const concluded = cues.CONCLUSION.test(neighbour ? (gap ?? "") : figure.before);
    if (neighbour) {
      if (statement.columns) return false;
      if (figure.start < neighbour.start) {
        const restated = neighbour.before.endsWith(", or ");
        return !restated && (declared || isNeutral(clauseBefore + clauseAfter));
      }
      return declared || ((concluded || /= ?$/.test(gap ?? "")) && isNeutral(clauseAfter));
    }
    if (!whole || declared || (concluded && at > wholeAt)) return true;
    return !statement.listed && !figure.bracketed && isNeutral(clauseBefore + clauseAfter);
  });
}

/** "$900 in total, or $400 weighted" gives two measures, where "$900 or $400" is a hedge. */
export function measuresOther(
  rival: FigureMention,
  chosen: FigureMention,
  labels: Labels,
): boolean {
  if (labels.has(rival)) return labels.get(rival) === "opposite";
  if (labels.get(chosen) !== "it" || rival.stance === "doubted") return false;
  if (rival.statement !== chosen.statement) return false;
  if (rival.start < chosen.start) return (chosen.gap ?? "").includes(",");
  const [own, other] = [TAG.exec(chosen.after), TAG.exec(rival.after)];
  const parallel = own !== null && other !== null && own[1] === other[1];
  return (parallel || OTHER_MEASURE.test(rival.after)) && (rival.gap ?? "").includes(",");
}
