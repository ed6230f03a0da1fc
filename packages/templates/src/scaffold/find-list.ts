import { closerOf, type Token } from "@burn0/silo-project/internal";

/** The brackets of an array literal, and its last token (`open` again, when it is empty). */
export type List = { open: Token; last: Token; close: Token };

const DECLARATION = new Set(["const", "let", "var"]);
const NEXT_STATEMENT = /^(?:;|export|import|const|let|var|function|type|interface|)$/;

/** Finds the array literal that the top-level variable `name` is set to. */
export function findList(tokens: Token[], name: string): List | undefined {
  const textAt = (at: number): string => tokens[at]?.text ?? "";
  const declared = tokens.findIndex(
    ({ text, depth }, at) => text === name && depth === 0 && DECLARATION.has(textAt(at - 1)),
  );
  if (declared < 0) return undefined;
  const equals = tokens.findIndex(
    ({ text, depth }, at) =>
      at > declared && depth === 0 && (text === "=" || NEXT_STATEMENT.test(text)),
  );
  if (textAt(equals) !== "=") return undefined;

  let open = equals + 1;
  if (textAt(open) + textAt(open + 1) + textAt(open + 2) === "Object.freeze") open += 3;
  const wrapped = open;
  while (textAt(open) === "(") open += 1;
  if (textAt(open) !== "[") return undefined;
  const close = closerOf(tokens, open);

  // After `[…].map(…)` or `[…].filter(…)`, an item of the literal need not be one of the list.
  for (let bracket = open; bracket >= wrapped; bracket -= 1) {
    const next = textAt(closerOf(tokens, bracket) + 1);
    if (!NEXT_STATEMENT.test(next) && ![")", "as", "satisfies"].includes(next)) return undefined;
  }
  return {
    open: tokens[open] as Token,
    last: tokens[close - 1] as Token,
    close: tokens[close] as Token,
  };
}
