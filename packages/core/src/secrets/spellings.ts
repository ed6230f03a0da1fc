/** One way to write a secret: for each of its characters, the texts that may stand for it. */
export type Spelling = string[][];

/** Anything shorter turns up in ordinary text all the time. */
export const SHORTEST_MASKED = 4;
const SHORTEST_LINE = 16;
const DEEPEST_INDENT = 16;
const ENTITIES: Record<string, string[]> = {
  "&": ["&amp;"],
  "<": ["&lt;"],
  ">": ["&gt;"],
  '"': ["&quot;", "&#34;"],
  "'": ["&apos;", "&#39;", "&#x27;"],
};
const URL_SAFE: Record<string, string[]> = { "+": ["-"], "/": ["_"] };
const LINE_BREAKS = ["\n", "\r\n", "\\n", "\\r\\n"];

export const jsonEscaped = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Encoders disagree on which characters to escape, so each is matched on its own. */
function formsOf(character: string): string[] {
  const percent = Buffer.from(character).toString("hex").replace(/../g, "%$&");
  const percents = [percent, percent.toUpperCase()];
  if (/^[A-Za-z\d]$/.test(character)) return [...new Set([character, ...percents])];
  const unicode = Buffer.from(character, "utf16le").swap16().toString("hex");
  const escapes = [
    jsonEscaped(character),
    `\\${character}`,
    ...[unicode, unicode.toUpperCase()].map((digits) => digits.replace(/.{4}/g, "\\u$&")),
  ];
  const forms = [
    character,
    ...percents,
    ...percents.map(encodeURIComponent),
    ...escapes,
    ...escapes.map(jsonEscaped),
    ...(ENTITIES[character] ?? []),
    ...(character === " " ? ["+"] : []),
  ];
  return [...new Set(forms)];
}

const formsOfDigit = (digit: string): string[] => [...formsOf(digit), ...(URL_SAFE[digit] ?? [])];

/** The digits that depend on the secret alone, when `offset` bytes come before it. */
function inBase64(text: string, offset: number): Spelling {
  const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(text)]);
  const digits = bytes
    .toString("base64")
    .slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  const known = new Map<string, string[]>();
  return Array.from(digits, (digit, index) => {
    if (index === 0) return formsOfDigit(digit);
    // A long line of base64 may be wrapped anywhere.
    const forms = known.get(digit) ?? [
      ...formsOfDigit(digit),
      ...LINE_BREAKS.map((end) => end + digit),
    ];
    known.set(digit, forms);
    return forms;
  });
}

/** Byte by byte, with any of `gaps` between two. */
const inBytes = (text: string, write: (byte: number) => string[], gaps: string[]): Spelling =>
  Array.from(Buffer.from(text), write).flatMap((forms, index) =>
    index === 0 ? [forms] : [gaps, forms],
  );

function hexOf(byte: number): string[] {
  const digits = byte.toString(16).padStart(2, "0");
  return [digits, digits.toUpperCase()];
}

/** A logged Buffer has spaces between its bytes. */
const inHex = (text: string): Spelling => inBytes(text, hexOf, ["", " "]);

/** How JSON writes a Buffer, and how a Uint8Array is logged: wrapped, and padded into columns. */
function inDecimal(text: string): Spelling {
  const indents = Array.from({ length: DEEPEST_INDENT }, (_, width) => " ".repeat(width));
  const gaps = indents.flatMap((indent) => [`,${indent}`, `,\n${indent}`]);
  return inBytes(text, (byte) => [String(byte)], gaps);
}

export function spellingsOf(value: string): Spelling[] {
  const secret = Buffer.from(value.trim()).toString();
  if (secret.length < SHORTEST_MASKED) return [];
  // Loggers print a key of several lines one line at a time.
  const lines = secret.split(/\r?\n/).filter((line) => line.length >= SHORTEST_LINE);
  const encoded = new Set([secret, jsonEscaped(secret), encodeURIComponent(secret)]);
  return [
    ...[...new Set([secret, ...lines])].map((text) => Array.from(text, formsOf)),
    ...[...encoded].flatMap((text) => [0, 1, 2].map((offset) => inBase64(text, offset))),
    inHex(secret),
    inDecimal(secret),
  ];
}
