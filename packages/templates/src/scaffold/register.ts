import { closerOf, type Token, tokenize } from "@burn0/silo-project/internal";
import { findList, type List } from "./find-list.js";

export type Registration = { list: string; variable: string; specifier: string };

const insert = (source: string, at: number, text: string): string =>
  source.slice(0, at) + text + source.slice(at);

const lineBefore = (source: string, at: number): string =>
  source.slice(source.lastIndexOf("\n", at - 1) + 1, at);

function addItem(source: string, list: List, variable: string, eol: string): string {
  const { open, last, close } = list;
  const needsComma = last !== open && last.text !== ",";
  const beforeClose = lineBefore(source, close.start);
  if (beforeClose.trim() !== "") {
    const separator = last === open ? "" : needsComma ? ", " : " ";
    return insert(source, last.end, separator + variable);
  }
  const indent =
    last === open ? `${beforeClose}  ` : (/^[ \t]*/.exec(lineBefore(source, last.end))?.[0] ?? "");
  const line = `${indent}${variable}${needsComma ? "" : ","}${eol}`;
  const added = insert(source, close.start - beforeClose.length, line);
  return needsComma ? insert(added, last.end, ",") : added;
}

/** The last import statement that comes before `limit`: its module name, and its final token. */
function lastImport(tokens: Token[], limit: number): { from: Token; end: Token } | undefined {
  const keyword = tokens.findLastIndex(
    ({ text, depth, start }, at) =>
      text === "import" &&
      depth === 0 &&
      start < limit &&
      !/^[(.]$/.test(tokens[at + 1]?.text ?? ""),
  );
  const from = tokens.findIndex(
    ({ text, depth }, at) => at > keyword && !depth && /^["']/.test(text),
  );
  if (keyword < 0 || from < 0) return undefined;
  let end = from;
  if (/^(with|assert)\{$/.test(`${tokens[end + 1]?.text}${tokens[end + 2]?.text}`)) {
    end = closerOf(tokens, end + 2);
  }
  if (tokens[end + 1]?.text === ";") end += 1;
  return { from: tokens[from] as Token, end: tokens[end] as Token };
}

/**
 * Adds an import and a list item to a registry, in its own quotes and line ends. Undefined when
 * the list is not a plain array literal.
 */
export function register(source: string, registration: Registration): string | undefined {
  const { variable, specifier } = registration;
  const { tokens, isPaired } = tokenize(source);
  const list = isPaired && findList(tokens, registration.list);
  if (!list) return undefined;
  const eol = source.includes("\r\n") ? "\r\n" : "\n";
  const listed = addItem(source, list, variable, eol);

  const previous = lastImport(tokens, list.open.start);
  const quote = previous?.from.text[0] ?? '"';
  const statement = `import { ${variable} } from ${quote}${specifier}${quote}`;
  if (!previous) {
    const header = /^\uFEFF?(?:(?:#!|\/\/\/|\/\/ @ts-(?:no)?check).*\r?\n)*/.exec(source)?.[0];
    return insert(listed, header?.length ?? 0, `${statement};${eol}${eol}`);
  }
  const { end, text } = previous.end;
  const restOfLine = /^[ \t]*(?:\/\/.*)?(?=\r?\n)/.exec(source.slice(end))?.[0];
  const semicolon = text === ";" || restOfLine === undefined ? ";" : "";
  return insert(listed, end + (restOfLine?.length ?? 0), eol + statement + semicolon);
}
