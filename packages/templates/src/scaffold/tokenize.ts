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
 * Splits TypeScript or JavaScript into tokens, without comments: just enough to find one list in
 * a file and leave every other byte alone. Undefined when brackets or quotes do not pair up.
 */
export function tokenize(source: string): Token[] | undefined {
  const tokens: Token[] = [];
  const awaited: string[] = [];
  let start = matchAt(GAP, source, 0)?.length ?? 0;
  while (start < source.length) {
    const first = source[start];
    const resumes = first === "}" && awaited.at(-1) === "`";
    const isTemplate = first === "`" || resumes;
    const mayBeRegex = first === "/" && BEFORE_REGEX.test(tokens.at(-1)?.text ?? "");
    const text =
      (mayBeRegex ? matchAt(REGEX, source, start) : undefined) ??
      matchAt(isTemplate ? TEMPLATE_PART : PLAIN, source, start);
    if (text === undefined || text === '"' || text === "'") return undefined;

    if (resumes) awaited.pop();
    else if (/^[)\]}]$/.test(text) && awaited.pop() !== text) return undefined;
    const end = start + text.length;
    tokens.push({ text, start, end, depth: awaited.length });
    if (isTemplate && !text.endsWith("`")) awaited.push("`");
    else if (Object.hasOwn(CLOSERS, text)) awaited.push(CLOSERS[text] as string);
    start = end + (matchAt(GAP, source, end)?.length ?? 0);
  }
  return awaited.length === 0 ? tokens : undefined;
}

/** The position of the bracket that closes the one at `open`. */
export function closerOf(tokens: Token[], open: number): number {
  return tokens.findIndex((token, at) => at > open && token.depth === tokens[open]?.depth);
}

export const isString = (token: Token | undefined): boolean => /^["']/.test(token?.text ?? "");
