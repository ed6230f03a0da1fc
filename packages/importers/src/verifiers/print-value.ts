import { isPlainObject } from "@burn0/silo-core/internal";

/** Source code that stands in the place of a value. */
export class Code {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

const WIDTH = 72;
const isName = (key: string): boolean => /^[A-Za-z_$][\w$]*$/.test(key);

export const member = (owner: string, key: string): string =>
  isName(key) ? `${owner}.${key}` : `${owner}[${JSON.stringify(key)}]`;

// In an object literal, a plain __proto__ would set the prototype.
const printKey = (key: string): string =>
  key === "__proto__" ? '["__proto__"]' : isName(key) ? key : JSON.stringify(key);

export const indent = (text: string): string => text.replaceAll(/^/gm, "  ");

/** Items between brackets: on one line if they fit, and else on a line each. */
export function printList(open: string, items: string[], close: string): string {
  const line = items.join(", ");
  const gap = open === "{" && line !== "" ? " " : "";
  if (line.length <= WIDTH && !line.includes("\n")) return open + gap + line + gap + close;
  return [open, ...items.map((item) => `${indent(item)},`), close].join("\n");
}

/** A value as a literal of JavaScript. */
export function printValue(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (Array.isArray(value)) return printList("[", value.map(printValue), "]");
  if (isPlainObject(value)) {
    const fields = Object.entries(value).map(
      ([key, item]) => `${printKey(key)}: ${printValue(item)}`,
    );
    return printList("{", fields, "}");
  }
  return (JSON.stringify(value) ?? "undefined").replace(
    /[\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16)}`,
  );
}
