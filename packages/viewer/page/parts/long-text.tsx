import type { VNode } from "preact";

const PART = 4000;

/** Parts end at a line's end or a space where there is one, and never inside a character. */
function partsOf(text: string): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length;) {
    let part = text.slice(start, start + PART);
    if (start + PART < text.length) {
      const end = [part.lastIndexOf("\n"), part.lastIndexOf(" ")].find((at) => at > PART / 2);
      part = end === undefined ? part.replace(/[\ud800-\udbff]$/, "") : part.slice(0, end + 1);
    }
    parts.push(part);
    start += part.length;
  }
  return parts;
}

/** Text of any length. The browser lays out only the parts that are scrolled to. */
export function LongText({ text }: { text: string }): VNode {
  if (text.length <= 2 * PART) return <>{text}</>;
  return (
    <>
      {partsOf(text).map((part) => (
        <span class="part">{part}</span>
      ))}
    </>
  );
}
