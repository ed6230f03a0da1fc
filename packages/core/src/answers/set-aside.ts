import * as cues from "./cues.js";
import type { Named } from "./find-names.js";
import type { Mention } from "./mention.js";

export type NameMention = Mention<Named>;

/** What the statement goes on to say of each mention: the text from its group to the next one. */
export function predicatesOf(mentions: readonly NameMention[]): Map<NameMention, string> {
  const predicates = new Map<NameMention, string>();
  let predicate = "";
  for (let at = mentions.length - 1; at >= 0; at--) {
    const mention = mentions[at]!;
    const next = mentions[at + 1];
    if (next?.statement !== mention.statement) predicate = mention.after;
    else if (next.group !== mention.group) {
      // The last clause before the next mention introduces that one.
      const gap = mention.after.slice(0, next.start - mention.end);
      const cut = gap.slice(0, gap.length - next.clauseBefore.length);
      predicate = cut.trim() ? cut : gap;
    }
    predicates.set(mention, predicate);
  }
  return predicates;
}

/** Whether a name or id is brought up only as excluded, searched, or second best. */
export function isSetAside(mention: NameMention, predicate: string): boolean {
  if (mention.stance === "aside" || mention.stance === "denied") return true;
  const first = mention.group[0] ?? mention;
  if (cues.PROCESS.test(first.clauseBefore.split(/\band\b| (?:is|are) /).at(-1) ?? "")) return true;
  // Past a turn such as "; inactive reps were excluded", the words are about someone else.
  const own =
    predicate.split(/;|\b(?:once|when|after|if)\b|\((?=\w+ \w+ (?:are|were)\b)/, 1)[0] ?? "";
  return cues.SET_ASIDE.test(
    own.replace(/\b(?:reps?|deals|users?|ones) (?:are|were|is|was) \w+/g, ""),
  );
}
