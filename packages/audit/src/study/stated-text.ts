import { isProse } from "./names.js";

const QUOTED = /["“`]([^"”`\n]{2,})["”`]|(?<![\p{L}\d])['‘]([^'’\n]{2,})['’](?![\p{L}\d])/gu;
const INTRODUCES = /(?::|\b(?:say(?:s|ing)?|read(?:s|ing)|note|memo|comment|subject|to))\s*$/;

const plainly = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[.!\s]+$/, "")
    .trim();

export const quotedIn = (text: string): string[] =>
  [...text.matchAll(QUOTED)].map(([, double, single]) => plainly(double ?? single ?? ""));

/** What comes before `text` in `wording`, if it stands there as whole words. */
export function leadUpTo(wording: string, text: string): string | undefined {
  const [whole, part] = [wording.toLowerCase(), plainly(text)];
  if (part === "") return undefined;
  const isInWord = (at: number): boolean => /[a-z\d]/.test(whole[at] ?? "");
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    if (!isInWord(at - 1) && !isInWord(at + part.length)) return whole.slice(0, at);
  }
  return undefined;
}

/**
 * Whether the task dictates this text for this field. A reason or a note that merely borrows the
 * task's words is still the agent's to word.
 */
export function isStated(wording: string, field: string, text: string): boolean {
  const before = leadUpTo(wording, text);
  if (before === undefined) return false;
  if (!isProse(field) || quotedIn(wording).includes(plainly(text))) return true;
  return INTRODUCES.test(before) && /\s/.test(text.trim());
}
