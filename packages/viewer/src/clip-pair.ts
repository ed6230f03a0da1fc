// Also bundled into the page: nothing here may need Node.
import type { Clip } from "./views/shapes.js";

function partOf(whole: string, start: number, limit: number): Clip {
  const text = whole.slice(start, start + limit).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  if (start === 0) return { text, more: whole.length > limit };
  return { text, more: true, kept: start + limit < whole.length ? "middle" : "end" };
}

/** Cuts two texts to `limit` at the same place, so that their first difference is in both parts. */
export function clipPair(from: string, to: string, limit: number): { from: Clip; to: Clip } {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const isShort = Math.max(from.length, to.length) <= limit;
  const start = isShort || shared < limit / 2 ? 0 : shared - Math.min(Math.floor(limit / 3), 60);
  return { from: partOf(from, start, limit), to: partOf(to, start, limit) };
}
