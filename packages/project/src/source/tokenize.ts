export type Token = {
  /** A string keeps its quotes, so no text in one can be taken for code. */
  text: string;
  start: number;
  end: number;
  /** How many brackets enclose the token. A bracket has the depth of what surrounds it. */
  depth: number;
};

const GAP = /(?:\s|\/\/.*|\/\*[^]*?\*\/|^#!.*)*/y;
const PLAIN =
  /"(?:[^"\\\n]|\\\r\n|\\[^])*"|'(?:[^'\\\n]|\\\r\n|\\[^])*'|[\p{ID_Continue}$]+|=>|\.{3}|[^]/uy;
const REGEX = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\/[a-z]*/y;
const TEMPLATE_PART = /[`}](?:[^`\\$]|\\[^]|\$(?!\{))*(?:`|\$\{)/y;
const BEFORE_REGEX = /^(?:[(,=:[!&|?{;+\-*%<>~^]|=>|return|typeof|case|[`}][^]*\$\{|)$/;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

function matchAt(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0];
}

/**
 * Splits TypeScript or JavaScript into tokens, without comments. If brackets or quotes do not pair
 * up, the tokens are a guess: good enough for a warning, but not for editing the file.
 */
export function tokenize(source: string): { tokens: Token[]; isPaired: boolean } {
  const tokens: Token[] = [];
  const awaited: string[] = [];
  let isPaired = true;
  let start = matchAt(GAP, source, 0)?.length ?? 0;
  while (start < source.length) {
    const first = source[start];
    const resumes = first === "}" && awaited.at(-1) === "${";
    const isTemplate = first === "`" || resumes;
    const mayBeRegex = first === "/" && BEFORE_REGEX.test(tokens.at(-1)?.text ?? "");
    const text =
      (mayBeRegex ? matchAt(REGEX, source, start) : undefined) ??
      matchAt(isTemplate ? TEMPLATE_PART : PLAIN, source, start) ??
      source.charAt(start);
    if (resumes ? text !== "}" : text === awaited.at(-1)) awaited.pop();
    else if (/^["'`)\]}]$/.test(text)) isPaired = false;
    const end = start + text.length;
    tokens.push({ text, start, end, depth: awaited.length });
    if (text.endsWith("${")) awaited.push("${");
    else if (Object.hasOwn(CLOSERS, text)) awaited.push(CLOSERS[text] as string);
    start = end + (matchAt(GAP, source, end)?.length ?? 0);
  }
  return { tokens, isPaired: isPaired && awaited.length === 0 };
}

/** The position of the bracket that closes the one at `open`. */
export function closerOf(tokens: Token[], open: number): number {
  let at = open + 1;
  while (at < tokens.length && tokens[at]?.depth !== tokens[open]?.depth) at += 1;
  return at;
}

/** The text between the quotes, if the token is a string with no `${…}` in it. */
export const stringIn = (token: Token | undefined): string | undefined =>
  /^(["'`])(.*)\1$/s.exec(token?.text ?? "")?.[2];
