/** A sentence, list item or table row, without its Markdown. */
export type Statement = {
  text: string;
  /** As long as `text`, with "*" under each bold character. */
  bold: string;
  /** A list item or table row: detail, where prose is a claim. */
  listed: boolean;
  /** The heading or lead-in line that it stands under. */
  intro: string;
  /** Comes straight after its intro. */
  opens: boolean;
  /** The header cells, for a table row. */
  columns?: string[];
};

const BULLET = /^(?:[-*+•]\s|(\d{1,3})[.)]\s)/;
/** A line of dumped data: a field named as in code, or a CSV row. */
const DATA = /^"?[a-z]{1,40}[A-Z_]\w{1,80}"?: |^[^,]{1,80},[^, ][^,]{0,80},[^, ]/;
const RULE = /^[\s|:=_*-]+$/;
const SENTENCE_END =
  /[.!?](?<!\b(?:vs|approx|e\.g|i\.e|mrs?|ms|dr|incl|excl|est|jan|feb|mar|apr|aug|sept?|oct|nov|dec)\.)["')]? /gi;
const INITIAL = /(?:^|\s)\p{Lu}\.\s$/u;

/** Folds accents, typographic punctuation and LaTeX into the plain forms that the readers match. */
export function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u200b-\u200d\ufeff`]/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u2010-\u2012\u2212]/g, "-")
    .replace(/[øØłŁđĐß]/g, (char) => ["o", "O", "l", "L", "d", "D", "ss"]["øØłŁđĐß".indexOf(char)]!)
    .replace(/\{,\}/g, ",")
    .replace(/\\(?:text|mathbf|textbf)\{([^{}]{0,80})\}/g, "$1")
    .replace(/\\boxed\{([^{}]{0,80})\}|<answer>([^<]{0,400})<\/answer>/g, "\nAnswer: $1$2\n")
    .replace(/\\times\b/g, "×")
    .replace(/\\[()[\]]|\$\$|\\(?=[$%*_])/g, "")
    .replace(/<\/?(?:b|strong)>|(?<!\w)__|__(?!\w)/g, "**")
    .replace(/~~[^~\n]{1,200}~~|https?:\/\/\S+/g, "")
    .replace(/[^\S\n]{2,}|[^\S \n]/g, " ");
}

function withoutEmphasis(line: string): { text: string; bold: string } {
  if (!/[*_]/.test(line)) return { text: line, bold: " ".repeat(line.length) };
  const parts = line
    .split("**")
    .map((part) => part.replace(/(?<!\w)[*_](?! )|(?<! )[*_](?!\w)/g, ""));
  return {
    text: parts.join(""),
    bold: parts.map((part, index) => (index % 2 ? "*" : " ").repeat(part.length)).join(""),
  };
}

function* linesOf(text: string): Generator<{ line: string; rest: string }> {
  for (const match of text.matchAll(/\S[^\n]*/g)) {
    const end = match.index + match[0].length;
    yield { line: match[0].trimEnd(), rest: text.slice(end, end + 400) };
  }
}

export function* statementsOf(reply: string): Generator<Statement> {
  const source = plain(reply.replace(/```\w{0,12}$/gm, ""));
  // A lone "40. That is all" opens with its answer, not with a list ordinal.
  const numbered = /^ ?1[.)] /m.test(source) && /^ ?2[.)] /m.test(source);
  let intro = "";
  let introUsed = false;
  let columns: string[] | undefined;
  for (const { line: raw, rest } of linesOf(source)) {
    if (RULE.test(raw)) continue;
    const line = raw.replace(/^[> ]*(?:#{1,6} )?/, "");
    const bullet = BULLET.exec(line);
    const marker = bullet && (!bullet[1] || numbered) ? bullet[0].length : 0;
    const { text, bold } = withoutEmphasis(line.slice(marker));
    if (text.includes("|") && /^\s*\|? ?:?-+:? ?\|/.test(rest)) {
      columns = text.split("|");
      continue;
    }
    if (!text.includes("|")) columns = undefined;
    if (
      marker > 0 ||
      columns ||
      text.startsWith("|") ||
      (DATA.test(text) && !/\d,\d{3}\b/.test(text))
    ) {
      introUsed = true;
      yield { text, bold, listed: true, intro, opens: true, ...(columns && { columns }) };
      continue;
    }
    if (introUsed) intro = "";
    const at = { listed: false, intro };
    let from = 0;
    for (const end of text.includes(" ") ? text.matchAll(SENTENCE_END) : []) {
      const to = end.index + end[0].length;
      if (INITIAL.test(text.slice(Math.max(0, to - 4), to))) continue;
      yield {
        text: text.slice(from, to - 1),
        bold: bold.slice(from, to),
        ...at,
        opens: from === 0,
      };
      from = to;
    }
    const last = text.slice(from);
    yield { text: last, bold: bold.slice(from), ...at, opens: from === 0 };
    introUsed = !(last.endsWith(":") || raw.startsWith("#") || !bold.includes(" "));
    if (!introUsed) intro = last.slice(-200);
  }
}
