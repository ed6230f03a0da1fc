import { losesDigits } from "./loses-digits.js";

const [QUOTE, BACKSLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  0x22, 0x5c, 0x3a, 0x5b, 0x5d, 0x7b, 0x7d,
];
const SAFE_DIGITS = 15;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
const isExponent = (code: number): boolean => code === 0x65 || code === 0x45;
const isSignOrPoint = (code: number): boolean => code === 0x2b || code === 0x2d || code === 0x2e;

function countKeys(value: unknown): number {
  let keys = 0;
  const pending = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== "object" || next === null) continue;
    if (Array.isArray(next)) {
      for (const item of next) if (typeof item === "object") pending.push(item);
      continue;
    }
    for (const key in next) {
      const field: unknown = next[key as never];
      if (typeof field === "object") pending.push(field);
      keys++;
    }
  }
  return keys;
}

/**
 * Whether `value`, which JSON.parse made of `text`, holds all that the text does, within the
 * nesting limit. A repeated key shows as more colons in the text than keys in the value.
 */
export function isFaithful(text: string, value: unknown, maxDepth: number): boolean {
  let [colons, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (code === QUOTE) {
      while ((code = text.charCodeAt(++at)) !== QUOTE) if (code === BACKSLASH) at++;
    } else if (code === COLON) colons++;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > maxDepth) return false;
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if (isDigit(code)) {
      const start = at;
      let exponent = false;
      for (; ; at++) {
        code = text.charCodeAt(at + 1);
        if (isExponent(code)) exponent = true;
        else if (!isDigit(code) && !isSignOrPoint(code)) break;
      }
      const risky = exponent || at - start >= SAFE_DIGITS;
      if (risky && losesDigits(text.slice(start, at + 1))) return false;
    }
  }
  return colons === countKeys(value);
}
