import { saysNone } from "./cues.js";
import { aliasesOf, findNames, indexCandidates } from "./find-names.js";
import { gather } from "./gather.js";
import { best, type Candidate, listed, type Reading, unread } from "./reading.js";
import { isSetAside, type NameMention, predicatesOf } from "./set-aside.js";

const NEGATED =
  /^(?: ?\([^()]*\))? (?:(?:is|are|was|were|does|do|did)(?: not|n't)|(?:is|are|was|were|has been|have been) already)\b|\bbut\b.*(?:\bnot|n't|\balready)\b|\| ?no ?(?:\||$)|[❌✗✘]|[:–—-] no\b[.,]?(?: ?[(–—-]|$)|\b(?:not yet due|not overdue)/i;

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
  const live = all.filter((mention) => !isDropped(mention));
  const kept = best(live, (mention) => Number(mention.declared));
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
