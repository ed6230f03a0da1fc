import { isPlainObject } from "@burn0/silo-core/internal";

const WIDTH = 88;

/** Source that Silo wrote. Anything else that reaches a generated file is written as data. */
export class Code {
  constructor(readonly text: string) {}
}

export const code = (text: string): Code => new Code(text);

export const isIdentifier = (name: string): boolean =>
  /^[a-z_$][\w$]*$/i.test(name) && name !== "__proto__";

// Line separators and direction marks would make the source look other than it runs.
const UNSEEN = /[\u007f-\u009f\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

export const quote = (text: string): string =>
  JSON.stringify(text).replace(
    UNSEEN,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Text that cannot end the comment that it stands in. */
export const remark = (text: string): string =>
  text
    .replace(UNSEEN, " ")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("*/", "* /");

export const keyOf = (name: string): string =>
  isIdentifier(name) ? name : name === "__proto__" ? `[${quote(name)}]` : quote(name);

export const member = (owner: string, name: string): string =>
  isIdentifier(name) ? `${owner}.${name}` : `${owner}[${quote(name)}]`;

export const indent = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** Items between brackets: on one line if they are short, and otherwise one to a line. */
export function bracket(open: string, items: string[], close: string): string {
  const space = open.endsWith("{") && items.length > 0 ? " " : "";
  const line = open + space + items.join(", ") + space + close;
  if (items.length === 0 || (line.length <= WIDTH && !line.includes("\n"))) return line;
  return `${open}\n${items.map((item) => `${indent(item)},\n`).join("")}${close}`;
}

export function call(name: string, ...items: string[]): string {
  const rest = items.slice(0, -1).join(", ");
  const hugs = /^[{[]/.test(items.at(-1) ?? "") && rest.length < 60 && !rest.includes("\n");
  return hugs || (items.length === 1 && !items[0]?.startsWith('"'))
    ? `${name}(${items.join(", ")})`
    : bracket(`${name}(`, items, ")");
}

export function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return bracket("[", value.map(literal), "]");
  if (!isPlainObject(value)) return JSON.stringify(value) ?? "null";
  const fields = Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([name, inner]) => {
      if (inner instanceof Code && (inner.text === name || inner.text.startsWith("...")))
        return inner.text;
      return `${keyOf(name)}: ${literal(inner)}`;
    });
  return bracket("{", fields, "}");
}
