/** From this many letters and digits on, a value is found however it is spaced or punctuated. */
const DISTINCTIVE = 6;

const fold = (text: string): string => text.normalize("NFKC").toLowerCase();

// Scripts without case, such as Chinese, mostly have no spaces, so each letter is a word.
const WORD = /[\p{Ll}\p{N}]+|\p{L}/gu;
const NOT_WORD = /[^\p{L}\p{N}]+/gu;

/** From where each word starts once the words are joined to where it starts in the text. */
function wordStarts(text: string): Map<number, number> {
  const starts = new Map<number, number>();
  let joined = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    starts.set(joined, index);
    joined += word.length;
  }
  return starts.set(joined, text.length);
}

/** The first of `values` that `text` holds as whole words, in any case: A-1 is not in A-12. */
export function findValue(text: string, values: readonly string[]): string | undefined {
  const folded = fold(text);
  const joined = folded.replace(NOT_WORD, "");
  let starts: Map<number, number> | undefined;
  return values.find((value) => {
    const written = fold(value).trim();
    const wanted = written.replace(NOT_WORD, "");
    if (wanted === "" || !joined.includes(wanted)) return false;
    const lead = written.search(WORD);
    starts ??= wordStarts(folded);
    for (let at = -1; (at = joined.indexOf(wanted, at + 1)) >= 0;) {
      const start = starts.get(at);
      if (start === undefined || !starts.has(at + wanted.length)) continue;
      if (wanted.length >= DISTINCTIVE || folded.startsWith(written, start - lead)) return true;
    }
    return false;
  });
}
