const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

export const SCALES: Record<string, number> = {
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  mm: 1e6,
  mn: 1e6,
  million: 1e6,
  b: 1e9,
  bn: 1e9,
  billion: 1e9,
};

const UNIT = `(?:${SMALL.slice(1, 10).join("|")})`;
export const UNDER_100 = `(?:(?:${TENS.join("|")})(?:[- ]${UNIT}\\b)?|${SMALL.join("|")})\\b`;
const UNDER_1000 = `(?:(?:a|${UNDER_100}) hundred\\b(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
const SCALE = "(?:thousand|million|billion)\\b";

/** Matches one well-formed number, so that "one two three" is three numbers and not six. */
export const NUMBER_WORDS = `(?:(?:(?:${UNDER_1000}|a) ${SCALE}(?:,? (?:and )?(?=${UNDER_1000}))?){1,3}${UNDER_1000}?|${UNDER_1000})`;

/** Where this does not match, `NUMBER_WORDS` finds just what `UNDER_100` does. */
export const LARGE_IN_WORDS = /[a-z] (?:hundred|thousand|million|billion)\b/i;

export function valueOfWords(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[ ,-]+/)) {
    const scale = SCALES[word];
    if (scale) {
      total += (group || 1) * scale;
      group = 0;
    } else if (word === "hundred") group = (group || 1) * 100;
    else if (TENS.includes(word)) group += (TENS.indexOf(word) + 2) * 10;
    else if (SMALL.includes(word)) group += SMALL.indexOf(word);
  }
  return total + group;
}
