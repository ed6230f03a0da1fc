import { parse } from "node:path";

function firstFree(isTaken: (name: string) => boolean, plain: string, suffixed: string): string {
  let name = isTaken(plain) ? suffixed : plain;
  for (let count = 2; isTaken(name); count += 1) name = `${suffixed}${count}`;
  return name;
}

const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.match(/[a-z\d]+/g) ?? [];
}

/** A camel-case variable for `name` that is no keyword and appears nowhere in `code`. */
export function freeVariable(name: string, kind: string, code: string): string {
  const words = wordsOf(name);
  if (!/^[a-z]/.test(words[0] ?? "")) words.unshift(kind);
  const plain = words.map((word, at) => (at === 0 ? word : capitalise(word))).join("");
  const used = new Set(code.match(/[\w$]+/g));
  // Every reserved word is a single lower-case word, so none needs listing.
  const isTaken = (variable: string): boolean => /^[a-z]+$/.test(variable) || used.has(variable);
  return firstFree(isTaken, plain, plain + capitalise(kind));
}

/** A file name, without extension, that none of `siblings` has in any case or language. */
export function freeStem(stem: string, kind: string, siblings: string[]): string {
  const used = new Set(siblings.map((file) => parse(file).name.toLowerCase()));
  return firstFree((name) => used.has(name.toLowerCase()), stem, `${stem}-${kind}`);
}
