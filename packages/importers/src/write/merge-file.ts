import { createHash } from "node:crypto";
import { SiloError } from "@burn0/silo-core";
import { parseJson } from "@burn0/silo-project";
import { tokenize } from "@burn0/silo-project/internal";
import { fieldsOf } from "../source.js";
import { bracket, quote } from "./code.js";
import type { CodeFile, GeneratedFile, Import } from "./files.js";

/** For each piece of a file, the hash of what an import last wrote. */
export type Written = Map<string, string>;

/** `kept` holds the pieces that the new file would change, and that someone has edited. */
type Merged = { text: string | undefined; kept: string[] };

const hashOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 12);

const IMPORT = /^import\s[^"']*["'][^"'\n]*["'](\s*with\s*\{[^}]*\})?;?[^\n]*\n/gm;

/** The variables that code mentions, leaving out fields, strings and comments. */
function mentionedIn(text: string): Set<string> {
  const { tokens } = tokenize(text);
  const isField = (at: number): boolean =>
    (tokens[at - 1]?.text === "." && tokens[at - 2]?.text !== ".") ||
    /^\??:/.test(`${tokens[at + 1]?.text}${tokens[at + 2]?.text}`);
  return new Set(tokens.filter((_, at) => !isField(at)).map((token) => token.text));
}

function withImports(text: string, added: string, imports: Import[]): string {
  const statements = [...text.matchAll(IMPORT)];
  const imported = mentionedIn(statements.map(([statement]) => statement).join(""));
  const needed = mentionedIn(added);
  const lines = imports.flatMap(({ from, names, form }) => {
    const missing = names.filter((name) => needed.has(name) && !imported.has(name)).sort();
    if (missing.length === 0) return [];
    if (form === "json")
      return [`import ${missing[0]} from ${quote(from)} with { type: "json" };\n`];
    const clause = form === "namespace" ? `* as ${missing[0]}` : bracket("{", missing, "}");
    return [`import ${form === "type" ? "type " : ""}${clause} from ${quote(from)};\n`];
  });
  const last = statements.at(-1);
  if (!last) return lines.length > 0 ? `${lines.join("")}\n${text}` : text;
  const end = last.index + last[0].length;
  return text.slice(0, end) + lines.join("") + text.slice(end);
}

function mergeCode(file: CodeFile, existing: string | undefined, written: Written): Merged {
  const pieces = existing === undefined ? [] : existing.replace(/\n$/, "").split("\n\n");
  const places = new Map(pieces.map((piece, at) => [hashOf(piece), at]));
  const added: string[] = [];
  const kept: string[] = [];
  for (const { key, text, once } of file.blocks) {
    const before = written.get(key);
    if (before === hashOf(text) || (before !== undefined && once)) continue;
    const place = before === undefined ? pieces.length : places.get(before);
    if (place === undefined) {
      kept.push(key);
      continue;
    }
    pieces[place] = text;
    added.push(text);
    written.set(key, hashOf(text));
  }

  let text = `${pieces.join("\n\n")}\n`;
  const lines = file.list?.lines.filter(({ key }) => !written.has(`listed ${key}`)) ?? [];
  if (file.list && lines.length > 0) {
    const listed = lines.map((line) => `\n${line.text}`).join("");
    const code = text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, (comment) =>
      " ".repeat(comment.length),
    );
    const opening = file.list.opening.exec(code);
    if (!opening) {
      const message = `Nothing was changed, since ${file.path} no longer has the list that takes ${quote(lines[0]?.text.trim() ?? "")}. Put the list back, or import under a new name and copy from there.`;
      throw new SiloError("registry_not_editable", message);
    }
    const end = opening.index + opening[0].length;
    text = text.slice(0, end) + listed + text.slice(end);
    added.push(listed);
    for (const { key } of lines) written.set(`listed ${key}`, "");
  }
  return {
    text: added.length > 0 ? withImports(text, added.join("\n"), file.imports) : undefined,
    kept,
  };
}

function mergeEntries(
  path: string,
  entries: Map<string, unknown>,
  existing: string | undefined,
  written: Written,
): Merged {
  const old = Object.entries(fieldsOf(parseJson(existing ?? "{}", path)));
  const texts = new Map(old.map(([key, value]) => [key, JSON.stringify(value)]));
  const kept: string[] = [];
  let isChanged = existing === undefined;
  for (const [key, value] of entries) {
    const [text, now] = [JSON.stringify(value), texts.get(key)];
    if (now !== undefined && written.get(key) === hashOf(text)) continue;
    if (now !== undefined && written.get(key) !== hashOf(now)) {
      kept.push(key);
      continue;
    }
    texts.set(key, text);
    written.set(key, hashOf(text));
    isChanged = true;
  }
  const lines = [...texts].map(([key, text]) => `  ${JSON.stringify(key)}: ${text}`);
  return { text: isChanged ? `{\n${lines.join(",\n")}\n}\n` : undefined, kept };
}

/**
 * A file's new text, or undefined if it stays as it is. A piece is added if no import has written
 * it, and replaced only while it is as an import left it. `written` is brought up to date.
 */
export function mergeFile(
  file: GeneratedFile,
  existing: string | undefined,
  written: Written,
): Merged {
  if (file.kind === "whole") {
    const isNew = existing === undefined && written.size === 0;
    written.set("whole", "");
    return { text: isNew ? file.text : undefined, kept: [] };
  }
  const text = existing?.replaceAll("\r\n", "\n");
  const merged =
    file.kind === "code"
      ? mergeCode(file, text, written)
      : mergeEntries(file.path, file.entries, text, written);
  return existing?.includes("\r\n")
    ? { ...merged, text: merged.text?.replaceAll("\n", "\r\n") }
    : merged;
}
