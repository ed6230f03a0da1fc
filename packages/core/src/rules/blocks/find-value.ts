/** From this many letters and digits on, a value is found however it is spaced or punctuated. */
const DISTINCTIVE = 6;

const fold = (text: string): string => text.normalize("NFKC").toLowerCase();

// Scripts without case, such as Chinese, mostly have no spaces, so each letter is a word.
const WORD = /[\p{Ll}\p{N}]+|\p{L}/gu;

/** The first of `values` that `text` holds as whole words, in any case: A-1 is not in A-12. */
export function findValue(text: string, values: readonly string[]): string | undefined {
  const folded = fold(text);
  let joined = "";
  /** From where each word starts in `joined` to where it starts in the text. */
  const starts = new Map<number, number>();
  for (const { 0: word, index } of folded.matchAll(WORD)) {
    starts.set(joined.length, index);
    joined += word;
  }
  starts.set(joined.length, folded.length);
  return values.find((value) => {
    const written = fold(value).trim();
    const wanted = written.match(WORD)?.join("") ?? "";
    const lead = written.search(WORD);
    if (wanted === "") return false;
    for (let at = -1; (at = joined.indexOf(wanted, at + 1)) >= 0;) {
      const start = starts.get(at);
      if (start === undefined || !starts.has(at + wanted.length)) continue;
      if (wanted.length >= DISTINCTIVE || folded.startsWith(written, start - lead)) return true;
    }
    return false;
  });
}
