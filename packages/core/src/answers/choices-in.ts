import { CORRECTION } from "./cues.js";

/** How a remark starts. Any other word may change the choice, as "idea" does in "no idea". */
const REMARK =
  /^(?:$| ?[([—–]|[,;:.!](?: |$)| - | (?:and|as|because|by|due|for|pending|per|since|to|under|via|with) )/;
const HEDGE = /^\W*(?:or|if|unless|maybe|perhaps|possibly|probably|i think|i guess|not sure)\b/;
/** Unless it is the reason for the choice, as in "escalated, as I cannot tell". */
const GIVES_UP =
  /^(?!\W*(?:as|because|since|due)\b).*\b(?:not sure|unsure|guess|no idea|(?:not|\w+n't|cannot|unable to) (?:know|tell|say|determine))\b/;
const NEGATION = /^\W*(?:false|no|not|never|by (?:nobody|no one))\W*$/;
const DENIED = /\b(?:not|no|none|nothing|never)(?: was| were)? $/;
/** "1 declined" tells of a part of the work, and not of the whole. */
const COUNTED =
  /(?:[^\p{L}\d\s] ?|\b(?:and|with|of|but) )(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)(?: (?!or )\p{L}+)?(?: was| were)? $/u;
const LONGEST = 1000;

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[*`"“”✅✓✔]|\uFE0F/gu, "")
    .replace(/(?:[\s_]|(?<=\p{L})-(?=\p{L}))+/gu, " ")
    .trim();

/** What comes before each place where the text has the name as whole words. */
function textsBefore(text: string, name: string): string[] {
  const escaped = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "gu");
  return [...text.matchAll(pattern)].map(({ index }) => text.slice(0, index));
}

/**
 * The choice that leads a line, then any other that its remark claims as well. A line that starts
 * otherwise, or hedges, has none.
 */
export function choicesIn(line: string, choices: readonly string[]): string[] {
  if (line.length > LONGEST) return [];
  const text = plain(line);
  const named = choices.filter(plain);
  const [first] = named
    .filter((choice) => text.startsWith(plain(choice)))
    .sort((a, b) => b.length - a.length);
  if (first === undefined) return [];
  const remark = text.slice(plain(first).length);
  const isUnsure = [HEDGE, GIVES_UP, CORRECTION, /\?/].some((cue) => cue.test(remark));
  const isDenied =
    NEGATION.test(remark) ||
    textsBefore(remark, plain(first)).some((before) => before.endsWith("not "));
  if (!REMARK.test(remark) || isUnsure || isDenied) return [];
  const isClaimed = (choice: string): boolean =>
    textsBefore(remark, plain(choice)).some(
      (before) => !DENIED.test(before) && !COUNTED.test(before),
    );
  return [first, ...named.filter((choice) => choice !== first && isClaimed(choice))];
}
