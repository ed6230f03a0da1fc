import { plain, plainBlock } from "./plain.js";

const LONGEST_VALUE = 160;
const LONGEST_TEXT = 600;

function shorten(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const kept = text.slice(0, longest).replace(/[\ud800-\udbff]$/, "");
  return `${kept}… (+${text.length - kept.length} characters)`;
}

/** A value as JSON on one line. */
export function inlineValue(value: unknown, full: boolean): string {
  if (value === undefined) return "(none)";
  return plain(shorten(JSON.stringify(value), full ? Infinity : LONGEST_VALUE));
}

/** Prose keeps its lines, behind a bar so that none of them can pass for one of Silo's. */
export function quotedText(value: unknown, indent: string, full: boolean): string {
  const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
  const bar = `${indent}│ `;
  return bar + plainBlock(shorten(text, full ? Infinity : LONGEST_TEXT), bar);
}

export function dottedPath(path: readonly (string | number)[]): string {
  const parts = path.map((key) =>
    /^[\p{L}\p{N}_$-]+$/u.test(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return plain(parts.join("").replace(/^\./, ""));
}
