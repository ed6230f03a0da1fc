import { anyOf, CORRECTION, saysNone } from "./cues.js";
import { aliasesOf, findNames, indexCandidates } from "./find-names.js";
import { gather } from "./gather.js";
import { best, type Candidate, listed, type Reading, unread } from "./reading.js";
import { isSetAside, type NameMention, predicatesOf } from "./set-aside.js";

const NEGATED =
  /^(?: ?\([^()]*\))? (?:(?:is|are|was|were|does|do|did)(?: not|n't)|(?:is|are|was|were|has been|have been) already)\b|\bbut\b.*(?:\bnot|n't|\balready)\b|\| ?no ?(?:\||$)|[❌✗✘]|[:–—-] no\b[.,]?(?: ?[(–—-]|$)|\b(?:not yet due|not overdue)/i;

/** Says that all is well with a record, as replies do of those that they leave off a list. */
const CLEARED = anyOf(
  "fine|ok(?:ay)?|current|on time|on track|in good standing|up to date|upcoming|within (?:\\w+ )?(?:terms|limits?|tolerance|budget)",
  "(?<!(?:not|n't|never|be|partly|partially) (?:been |yet ){0,2})(?:paid|settled|resolved)(?! twice| late)|due (?:tomorrow|next|in \\d+)",
);

const STILL_LISTED = anyOf("overdue|past due|late|also|too|as well|but|in part");

/** Drops the ids that a reply clears, apart from its opening list of those that it does not. */
function withoutCleared(
  mentions: NameMention[],
  isCleared: (mention: NameMention) => boolean,
): NameMention[] {
  const first = mentions[0];
  if (!first || isCleared(first)) return mentions;
  const inOpeningList = ({ statement }: NameMention): boolean =>
    statement.listed && first.statement.listed && statement.intro === first.statement.intro;
  return mentions.filter((mention) => inOpeningList(mention) || !isCleared(mention));
}

/** "INV-007" as "inv-#": a made-up id of the candidates' shape is a wrong answer, not noise. */
function shapeOf(word: string): string {
  return word.toLowerCase().replace(/\d+/g, "#");
}

/** The set of candidates that a reply commits to, in its order. "None" is the empty set. */
export function readIds(reply: string, candidates: readonly Candidate[]): Reading<string[]> {
  const index = indexCandidates(candidates, false);
  const ids = candidates.flatMap(aliasesOf).filter((alias) => /^\p{L}\S*\d$/u.test(alias));
  const shapes = new Set(ids.map(shapeOf));
  let none = false;
  const gathered = gather(reply, ({ text }) => {
    none ||= saysNone(text);
    return findNames(text, index, (word) => shapes.has(shapeOf(word)));
  });
  if (!gathered.value) return gathered;
  const all = gathered.value;
  const names = (mentions: NameMention[]): string[] => [...new Set(mentions.map((m) => m.name))];

  const predicates = predicatesOf(all);
  const isDropped = (mention: NameMention): boolean => {
    const predicate = predicates.get(mention) ?? "";
    const lead = (mention.group[0] ?? mention).clauseBefore;
    return (
      isSetAside(mention, predicate) || NEGATED.test(predicate) || /^(?:not|none of)\b/i.test(lead)
    );
  };
  const isCleared = (mention: NameMention): boolean => {
    const { statement, group } = mention;
    const label = statement.listed ? statement.intro : (group[0] ?? mention).clauseBefore;
    const said = `${label} ${predicates.get(mention)}`;
    return CLEARED.test(said) && !STILL_LISTED.test(said);
  };
  const corrected = all.filter((mention) => CORRECTION.test(mention.before));
  const struck = new Set(names(corrected.filter((m) => isDropped(m) || isCleared(m))));
  const live = all.filter((mention) => !isDropped(mention) && !struck.has(mention.name));
  const kept = withoutCleared(
    best(live, (mention) => Number(mention.declared)),
    isCleared,
  );
  const sure = new Set(names(kept.filter((mention) => mention.stance === "asserted")));
  const hedged = live.filter(
    (m) =>
      (m.stance === "doubted" && !sure.has(m.name)) ||
      /^,? (?:and\/)?or (?:else |rather )?$/i.test(m.gap ?? ""),
  );
  if (hedged.length > 0) return unread(`it hedges on ${listed(names(hedged))}`);
  if (kept.length > 0) return { value: names(kept) };
  return none ? { value: [] } : unread("it commits to no id, and does not say there are none");
}
