import type { Clip } from "./shapes.js";

export function clipText(text: string, limit: number): Clip {
  if (text.length <= limit) return { text, more: false };
  // A slice would keep the whole text in memory; a copy does not.
  const start = Buffer.from(text.slice(0, limit).replace(/[\ud800-\udbff]$/, "")).toString();
  return { text: start, more: true };
}

/** Enough of a value for its JSON to run past `limit`, so that the rest is never written out. */
function startOf(whole: unknown, limit: number): unknown {
  let left = limit;
  function take(value: unknown): unknown {
    if (typeof value !== "object" || value === null) {
      const kept = typeof value === "string" ? value.slice(0, Math.max(left, 0) + 1) : value;
      left -= typeof kept === "string" ? kept.length + 2 : 1;
      return kept;
    }
    left--;
    if (Array.isArray(value)) {
      const items: unknown[] = [];
      for (let at = 0; at < value.length && left >= 0; at++) items.push(take(value[at]));
      return items;
    }
    const fields: [string, unknown][] = [];
    for (const key of Object.keys(value)) {
      if (left < 0) break;
      left -= key.length + 3;
      fields.push([key, take((value as Record<string, unknown>)[key])]);
    }
    return Object.fromEntries(fields);
  }
  return limit === Infinity ? whole : take(whole);
}

export const clipJson = (value: unknown, limit: number, indent = 2): Clip =>
  clipText(JSON.stringify(startOf(value ?? null, limit), null, indent), limit);

/** Text is shown as it is, and anything else as JSON. */
export const clipValue = (value: unknown, limit: number): Clip =>
  typeof value === "string" ? clipText(value, limit) : clipJson(value, limit);

export function shortened(text: string, limit = 8000): string {
  const clip = clipText(text, limit);
  return clip.more ? `${clip.text}…` : clip.text;
}
