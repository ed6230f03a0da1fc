/** From this many letters and digits on, a value is found however it is spaced or punctuated. */
const DISTINCTIVE = 6;

const fold = (text: string): string => text.normalize("NFKC").toLowerCase();

// Scripts without case, such as Chinese, mostly have no spaces, so each letter is a word.
const WORD = /[\p{Ll}\p{N}]+|\p{L}/gu;
const wordsOf = (folded: string): string[] => folded.match(WORD) ?? [];

/** The first of `values` that `text` holds as whole words, in any case: A-1 is not in A-12. */
export function findValue(text: string, values: readonly string[]): string | undefined {
  const folded = fold(text);
  const words = wordsOf(folded);
  const joined = words.join("");
  let end = 0;
  const edges = new Set([0, ...words.map((word) => (end += word.length))]);
  return values.find((value) => {
    const written = fold(value).trim();
    const wanted = wordsOf(written).join("");
    if (wanted === "" || (wanted.length < DISTINCTIVE && !folded.includes(written))) return false;
    for (let at = -1; (at = joined.indexOf(wanted, at + 1)) >= 0;) {
      if (edges.has(at) && edges.has(at + wanted.length)) return true;
    }
    return false;
  });
}
