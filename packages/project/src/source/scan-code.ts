import { closerOf, stringIn, type Token, tokenize } from "./tokenize.js";

/** The fields of one object literal. The value is there when it is a plain string. */
export type Literal = Map<string, string | undefined>;

export type CodeScan = {
  strings: string[];
  literals: Literal[];
  exportsValue: boolean;
  exportsDefault: boolean;
};

function literalAt(tokens: Token[], open: number): Literal {
  const inside = tokens.slice(open, closerOf(tokens, open) + 1);
  const textAt = (at: number): string => inside[at]?.text ?? "";
  const literal: Literal = new Map();
  inside.forEach((token, at) => {
    if (token.depth - 1 !== inside[0]?.depth || !/^([{,]|async)$/.test(textAt(at - 1))) return;
    const isWhole = textAt(at + 1) === ":" && /^([,}]|as|satisfies)$/.test(textAt(at + 3));
    literal.set(stringIn(token) ?? token.text, isWhole ? stringIn(inside[at + 2]) : undefined);
  });
  return literal;
}

/** What a file holds, as far as its tokens tell. That costs far less than a parse. */
export function scanCode(code: string): CodeScan {
  const { tokens } = tokenize(code);
  const exported = tokens.filter((_, at) => tokens[at - 1]?.text === "export");
  return {
    strings: tokens.flatMap((token) => stringIn(token) ?? []),
    literals: tokens.flatMap(({ text }, at) => (text === "{" ? [literalAt(tokens, at)] : [])),
    exportsValue: exported.some(({ text }) => ["const", "function", "default"].includes(text)),
    exportsDefault: exported.some(({ text }) => text === "default"),
  };
}
