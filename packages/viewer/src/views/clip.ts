import type { Clip } from "./shapes.js";

export function clipText(text: string, limit: number): Clip {
  if (text.length <= limit) return { text, more: 0 };
  // A slice would keep the whole text in memory; a copy does not.
  const start = Buffer.from(text.slice(0, limit).replace(/[\ud800-\udbff]$/, "")).toString();
  return { text: start, more: text.length - start.length };
}

export const clipJson = (value: unknown, limit: number, indent = 2): Clip =>
  clipText(JSON.stringify(value ?? null, null, indent), limit);

/** Text is shown as it is, and anything else as JSON. */
export const clipValue = (value: unknown, limit: number): Clip =>
  typeof value === "string" ? clipText(value, limit) : clipJson(value, limit);

export function shortened(text: string, limit = 8000): string {
  const clip = clipText(text, limit);
  return clip.more > 0 ? `${clip.text}…` : clip.text;
}
