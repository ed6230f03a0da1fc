import type { Spelling } from "./spellings.js";

export type Span = { start: number; end: number };
/** `openFrom` is where the text ends in what could still become a match. */
export type Found = { spans: Span[]; openFrom: number };
export type Finder = (text: string, mayGoOn: boolean) => Found;

/** How many characters a regular expression looks for, before the slower walk takes over. */
const LEAD = 4;

export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Follows every reading at once, since "%" may be itself or the start of "%25". */
function walk(spelling: Spelling, text: string, start: number): { end?: number; open: boolean } {
  let places = [start];
  let open = false;
  for (const forms of spelling) {
    const next: number[] = [];
    for (const at of places) {
      for (const form of forms) {
        const end = at + form.length;
        if (end > text.length) open ||= form.startsWith(text.slice(at));
        else if (text.startsWith(form, at) && !next.includes(end)) next.push(end);
      }
    }
    if (next.length === 0) return { open };
    places = next;
  }
  return { end: Math.max(...places), open };
}

export function finderOf(spelling: Spelling): Finder {
  const lead = spelling.slice(0, LEAD);
  const starts = new RegExp(
    lead.map((forms) => `(?:${forms.map(literal).join("|")})`).join(""),
    "g",
  );
  const longestLead = lead.reduce(
    (sum, forms) => sum + Math.max(...forms.map((form) => form.length)),
    0,
  );

  return (text, mayGoOn) => {
    const found: Found = { spans: [], openFrom: text.length };
    const tryAt = (start: number): void => {
      const { end, open } = walk(spelling, text, start);
      if (end !== undefined) found.spans.push({ start, end });
      if (open && mayGoOn) found.openFrom = Math.min(found.openFrom, start);
    };
    const tail = mayGoOn ? Math.max(0, text.length - longestLead) : text.length;
    starts.lastIndex = 0;
    for (let hit = starts.exec(text); hit && hit.index < tail; hit = starts.exec(text)) {
      tryAt(hit.index);
      starts.lastIndex = hit.index + 1;
    }
    for (let start = tail; start < text.length; start++) tryAt(start);
    return found;
  };
}
