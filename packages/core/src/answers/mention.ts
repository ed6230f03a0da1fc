import * as cues from "./cues.js";
import type { Statement } from "./statements.js";

export type Span = { start: number; end: number };

/** A number, name or id in a reply, with what the words around it make of it. */
export type Mention<Found extends Span> = Found & {
  statement: Statement;
  /** The text of the statement on each side, and the parts of it in the same clause. */
  before: string;
  after: string;
  clauseBefore: string;
  clauseAfter: string;
  /** The text since the previous mention in the statement. */
  gap: string | undefined;
  /** Mentions joined only by commas, "and" or "or" share one array. */
  group: Mention<Found>[];
  stance: "asserted" | "doubted" | "aside" | "denied";
  bold: boolean;
  bracketed: boolean;
  /** Follows "the answer is", or a correction. */
  declared: boolean;
};

// Every pattern sees at most this much text, which keeps reading linear in the reply's length.
const WINDOW = 200;
const JOINER =
  /^(?:'s)?(?: ?\([^()]*\))?[\s"',;/&|]*(?:(?:and|or|nor|and\/or|as well as) )?["']?$/i;
const BRACKETS = /\([^()]*\)/g;

function stanceOf(mention: Mention<Span>): Mention<Span>["stance"] {
  const { before, after, clauseBefore, clauseAfter, statement } = mention;
  if (cues.DENIAL_BEFORE.test(clauseBefore) || cues.DENIAL_AFTER.test(after)) return "denied";
  // A label's own words ("Total excluding tax: 40") qualify the value; they do not set it aside.
  const lead = clauseBefore.replace(/^(?=.*\b(?:total|answer|value|sum)\b).*(?::| is) /i, "");
  const subjectOnly = /\b(?:exclud|ignor|without|except)\w* .* (?:is|are|gives|leaves) (?:\w+ )?$/i;
  if (cues.ASIDE.test(lead) && !subjectOnly.test(lead)) return "aside";
  const bracketLead = /(?:\w+ ){1,2}\($/.exec(before.slice(-40))?.[0] ?? "";
  if (cues.ASIDE.test(bracketLead)) return "aside";
  if (/^(?:or|alternatively)\b/i.test(before)) return "doubted";
  if (cues.DIGRESSION.test(before.replace(BRACKETS, ""))) return "aside";
  if (/\bwould (?:\w+ )?(?:be|rise|drop|fall|add|bring)/i.test(clauseBefore)) {
    if (/^(?:includ|count|add|with\b)/i.test(before)) return "aside";
  }
  if (cues.DOUBT.test(clauseBefore) || cues.DOUBT_AFTER.test(clauseAfter)) {
    return "doubted";
  }
  if (statement.text.endsWith("?")) return "aside";
  const intro = statement.intro.replace(BRACKETS, "").split(", ").at(-1) ?? "";
  if (statement.listed && cues.DOUBT.test(intro)) return "doubted";
  const opening = intro.split(" ", 4).join(" ");
  if (statement.listed && (cues.ASIDE.test(opening) || /^not\b|\bexcluded:?$/i.test(intro))) {
    return "aside";
  }
  return "asserted";
}

/** Puts each span, in order, in the context of its statement. */
export function mentionsIn<Found extends Span>(
  statement: Statement,
  spans: readonly Found[],
): Mention<Found>[] {
  const { text } = statement;
  const mentions: Mention<Found>[] = [];
  for (const span of spans) {
    const previous = mentions.at(-1);
    const before = text.slice(Math.max(0, span.start - WINDOW), span.start);
    const after = text.slice(span.end, span.end + WINDOW);
    const gap = previous && before.slice(Math.max(0, before.length - span.start + previous.end));
    const joined = previous && JOINER.test(gap ?? "") && !/^(?:, and|;) /.test(gap ?? "");
    const clauseBefore = before.replace(BRACKETS, "").split(cues.CLAUSE_BREAK).at(-1) ?? "";
    const mention: Mention<Found> = {
      ...span,
      statement,
      before,
      after,
      clauseBefore,
      clauseAfter: after.replace(/ ?\([^()]*\)/g, "").split(cues.CLAUSE_BREAK, 1)[0] ?? "",
      gap,
      group: previous && JOINER.test(gap ?? "") ? previous.group : [],
      stance: "asserted",
      bold: statement.bold[span.start] === "*" || statement.bold[span.end - 1] === "*",
      bracketed: before.lastIndexOf("(") > before.lastIndexOf(")"),
      declared:
        cues.ANSWER.test(clauseBefore) ||
        (!previous && /^(?:final )?answer: /i.test(before)) ||
        cues.CORRECTION.test(before) ||
        (statement.opens && !previous && cues.ANSWER.test(statement.intro)) ||
        (statement.listed && cues.ANSWER.test(statement.intro)),
    };
    mention.stance = stanceOf(mention);
    if (previous && previous.stance !== "asserted" && mention.stance === "asserted") {
      // "Not 38, 40" and "Excluding Cy, Ann leads" turn at the comma; a longer list does not.
      const turns =
        gap?.replace(/^ ?\([^()]*\)/, "") === ", " &&
        previous.group.length === 1 &&
        !/^(?: ?\([^()]*\))?(?:,| and| or)/.test(after) &&
        (previous.stance === "denied" || /^ [a-z]/.test(after));
      const carries = joined || (gap === ", and " && previous.group.length > 1);
      const inside = mention.bracketed && /^ ?\([^()]*$/.test(gap ?? "");
      if ((carries && !turns) || inside) mention.stance = previous.stance;
      else mention.group = [];
    }
    // "The answer is A, B" declares both.
    if (previous?.declared && mention.group === previous.group) mention.declared = true;
    mention.group.push(mention);
    mentions.push(mention);
  }
  return mentions;
}

/** The words around a mention, without figures: equal for parallel claims such as list rows. */
export function frameOf(mention: Mention<Span>): string {
  const words = `${mention.clauseBefore} _ ${mention.clauseAfter}`.toLowerCase().match(/[a-z_]+/g);
  return (words ?? [])
    .filter((word) => !/^(?:[a-z]|and|also|while|but|zero|no|one|two|three|four|five)$/.test(word))
    .map((word) => word.replace(/s$/, ""))
    .join(" ");
}
