const singular = (word: string): string =>
  word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, "");

const MOST_KEPT = 10_000;
/** Each tool's name is set against every other's, so it is split only once. */
const known = new Map<string, readonly string[]>();

/** The words of a tool's, field's or collection's name, in the singular and in lower case. */
export function wordsOf(name: string): readonly string[] {
  let words = known.get(name);
  if (words) return words;
  words = name
    .split(/[^\p{L}\d]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .filter((word) => word !== "")
    .map((word) => singular(word.toLowerCase()));
  if (known.size >= MOST_KEPT) known.clear();
  known.set(name, words);
  return words;
}

export const sharedWords = (one: string, other: string): number =>
  wordsOf(one).filter((word) => wordsOf(other).includes(word)).length;

/** The name of the field that holds a value, or that holds its list. */
export const fieldOf = (path: string[]): string => path.findLast((key) => !/^\d+$/.test(key)) ?? "";

const PROSE =
  /^(?:note|memo|reason|comment|remark|summary|description|detail|message|body|text|content|justification|explanation|subject|resolution)$/;

/** Whether a field holds words that its writer chooses, going by its name. */
export const isProse = (field: string): boolean => PROSE.test(wordsOf(field).at(-1) ?? "");
