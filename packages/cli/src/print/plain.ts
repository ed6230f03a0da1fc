// Control characters, and the marks that reorder or break the text around them.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const NAMED: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function spellOut(character: string): string {
  return NAMED[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text from a user or an agent as one line that a terminal shows and does not obey. */
export function plain(text: string): string {
  return text.replace(UNSAFE, spellOut);
}

/** `plain` for text that keeps its lines. Each line after the first starts with `indent`. */
export function plainBlock(text: string, indent = ""): string {
  return text.replaceAll("\t", "  ").split(/\r?\n/).map(plain).join(`\n${indent}`);
}

/** JSON.stringify leaves some controls raw. Spelt out, they parse to the same value. */
export function formatJson(value: unknown): string {
  return JSON.stringify(value ?? null, null, 2).replace(UNSAFE, (character) =>
    character === "\n" ? character : spellOut(character),
  );
}
