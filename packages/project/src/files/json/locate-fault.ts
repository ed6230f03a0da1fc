import { SiloError } from "@burn0/silo-core";
import { LIMIT_VARIABLES } from "@burn0/silo-core/internal";
import { printParseErrorCode, visit } from "jsonc-parser";
import { losesDigits } from "./loses-digits.js";

const SYNTAX_FAULTS: Record<string, string> = {
  InvalidNumberFormat: "This is not a JSON number.",
  UnexpectedEndOfNumber: "This number is unfinished.",
  PropertyNameExpected: "Expected a key in double quotes.",
  ValueExpected: "Expected a value.",
  ColonExpected: 'Expected ":" after the key.',
  CommaExpected: 'Expected "," before this.',
  CloseBraceExpected: 'Expected "}".',
  CloseBracketExpected: 'Expected "]".',
  EndOfFileExpected: "Expected nothing more after the first value.",
  InvalidCommentToken: "JSON has no comments. Remove this one.",
  UnexpectedEndOfString: "This text has no closing quote on its line.",
  InvalidUnicode: 'In this text, "\\u" needs four hex digits.',
  InvalidEscapeCharacter: "This text has an unknown escape. Write a backslash as \\\\.",
  InvalidCharacter: "This text holds a tab or another control character. Write a tab as \\t.",
};

const clip = (token: string): string => (token.length > 40 ? `${token.slice(0, 40)}…` : token);

function unexpected(token: string): string {
  if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
  if (/^['‘’“”„]/.test(token)) return 'JSON needs straight double quotes (").';
  if (/^[\p{Z}\p{C}]/u.test(token)) {
    const code = token.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    return `Unexpected invisible character U+${code}. Remove it.`;
  }
  return `Unexpected ${JSON.stringify(clip(token))}. Keys and text go in double quotes.`;
}

/** Throws the first fault in `text`, with its line and column. Slow, so only for bad text. */
export function throwFirstFault(
  text: string,
  { source, firstLine, maxDepth }: { source: string; firstLine: number; maxDepth: number },
): void {
  const fail = (offset: number, message: string, code = "invalid_json"): never => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    const column = (lines.at(-1)?.length ?? 0) + 1;
    throw new SiloError(code, `${source}:${firstLine + lines.length - 1}:${column}: ${message}`);
  };
  const open: Set<string>[] = [];
  const begin = (offset: number): void => {
    if (open.push(new Set()) <= maxDepth) return;
    const message = `Nested deeper than the limit of ${maxDepth}. Set ${LIMIT_VARIABLES.jsonDepth} to raise it.`;
    fail(offset, message, "limit_exceeded");
  };
  const end = (): void => void open.pop();

  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, offset) {
        if (open.at(-1)?.has(key)) {
          fail(offset, `The key ${JSON.stringify(clip(key))} is repeated. Keep one of the two.`);
        }
        open.at(-1)?.add(key);
      },
      onLiteralValue(value: unknown, offset, length) {
        const literal = text.slice(offset, offset + length);
        if (typeof value !== "number" || !losesDigits(literal)) return;
        fail(offset, `${clip(literal)} would lose digits as a number. Put it in double quotes.`);
      },
      onError(error, offset, length) {
        const token = text.slice(offset, offset + length);
        const before = text.slice(0, offset).trimEnd();
        if (/^[\]}]$/.test(token) && before.endsWith(",")) {
          fail(before.length - 1, "JSON allows no trailing comma. Remove it.");
        }
        if (text.trim() === "") fail(0, "Expected JSON, but it is empty.");
        fail(offset, SYNTAX_FAULTS[printParseErrorCode(error)] ?? unexpected(token));
      },
    },
    { disallowComments: true },
  );
}
