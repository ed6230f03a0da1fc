export function wordsOf(text: string): string[] {
  const spaced = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/([A-Z])([A-Z][a-z]{2})/g, "$1 $2");
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Starts with a letter, and is short enough to name a file. */
export function camelCase(text: string, fallback = "item"): string {
  const words = wordsOf(text);
  if (!/^[a-z]/.test(words[0] ?? "")) words.unshift(fallback);
  return words
    .map((word, at) => (at === 0 ? word : capitalise(word)))
    .join("")
    .slice(0, 80);
}

export const pascalCase = (text: string): string => capitalise(camelCase(text));

/** For comparing names across styles: `contact_id`, `contactId` and `ContactID` are one. */
export const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");

export const singular = (name: string): string =>
  name
    .replace(/ies$/i, "y")
    .replace(/(ss|x|ch|sh|tatus|alias)es$/i, "$1")
    .replace(/(?<!s|tatu|alia)s$/i, "");

export const plural = (name: string): string =>
  `${singular(name)}s`.replace(/([^aeiou])ys$/, "$1ies").replace(/(s|x|ch|sh)s$/, "$1es");

const KEYWORDS = `arguments await break case catch class const continue debugger default delete do
  else enum eval export extends false finally for function if implements import in instanceof
  interface let new null package private protected public return static super switch this throw true
  try typeof undefined var void while with yield`;

// What generated files declare or import, what every object inherits, and files that Windows refuses.
const OWN = `array boolean choice integer nullable number object string open tool tools reply inputs
  input state fields record records page index now requests sequences structuredClone defineResource
  createState constructor toString valueOf hasOwnProperty require exports con prn aux nul`;

export const RESERVED = new Set(`${KEYWORDS} ${OWN}`.split(/\s+/));

const RESERVED_TYPES = ["State", "Record", "Array", "Object", "Date", "SiloTool"];

/** For each kind of name, what each thing was called. */
export type GivenNames = Record<string, Record<string, string>>;

type Kind = "tool" | "variable" | "type";

/** Gives out names that are unique in any case, and the same name to the same thing each time. */
export class Names {
  private readonly given = new Map<string, Map<string, string>>();
  private readonly taken = new Set<string>();

  constructor(earlier: GivenNames = {}) {
    for (const name of RESERVED) this.reserve("variable", name);
    for (const name of RESERVED_TYPES) this.reserve("type", name);
    for (const [kind, names] of Object.entries(earlier)) {
      this.given.set(kind, new Map(Object.entries(names)));
      for (const name of Object.values(names)) this.reserve(kind as Kind, name);
    }
  }

  reserve(kind: Kind, name: string): void {
    this.taken.add(`${kind} ${name.toLowerCase()}`);
  }

  has(kind: Kind, key: string): boolean {
    return this.given.get(kind)?.has(key) ?? false;
  }

  /** The first of `wanted` that is free, or else the last with a number. */
  take(kind: Kind, key: string, ...wanted: string[]): string {
    const names = this.given.get(kind) ?? new Map<string, string>();
    const isFree = (name: string): boolean => !this.taken.has(`${kind} ${name.toLowerCase()}`);
    let name = names.get(key) ?? wanted.find(isFree);
    for (let count = 2; name === undefined; count++) {
      name = [`${wanted.at(-1)?.slice(0, 60)}${count}`].find(isFree);
    }
    this.given.set(kind, names.set(key, name));
    this.reserve(kind, name);
    return name;
  }

  toJSON(): GivenNames {
    return Object.fromEntries(
      [...this.given].map(([kind, all]) => [kind, Object.fromEntries(all)]),
    );
  }
}
