import { StringDecoder } from "node:string_decoder";
import { type Finder, finderOf, type Span } from "./find-spelling.js";
import { spellingsOf } from "./spellings.js";

export type MaskedStream = {
  /** Gives what is safe to pass on, and holds back what may be the start of a secret. */
  write(chunk: string | Uint8Array): string;
  end(): string;
};

type NamedSpan = Span & { name: string };

function merged(spans: NamedSpan[]): NamedSpan[] {
  const joined: NamedSpan[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

const isByte = (item: unknown): item is number => typeof item === "number" && (item & 255) === item;

/** In JSON a Buffer's data is an array, and a Uint8Array is an object with the keys 0, 1, 2… */
function bytesIn(value: object): string | undefined {
  if (!("0" in value)) return undefined;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return items.every(isByte) ? Buffer.from(items).toString() : undefined;
}

/** Replaces the secrets it has been told of with `[masked NAME]`. */
export class Masker {
  /** The names of the secrets that had to be masked so far. */
  readonly caught = new Set<string>();
  readonly #known = new Set<string>();
  readonly #finders: { name: string; find: Finder }[] = [];

  add(name: string, value: string): void {
    if (this.#known.has(value)) return;
    this.#known.add(value);
    for (const spelling of spellingsOf(value))
      this.#finders.push({ name, find: finderOf(spelling) });
  }

  text(text: string): string {
    return this.#mask(text, false).safe;
  }

  /** A copy of JSON data, masked in its strings, numbers, keys and lists of bytes. */
  json<Value>(value: Value): Value {
    if (this.#finders.length === 0) return value;
    if (typeof value === "string") return this.text(value) as Value;
    if (typeof value === "number") {
      const digits = this.text(String(value));
      return digits === String(value) ? value : (digits as Value);
    }
    if (typeof value !== "object" || value === null) return value;
    const bytes = bytesIn(value) ?? "";
    const masked = this.text(bytes);
    if (masked !== bytes) return masked as Value;
    if (Array.isArray(value)) return value.map((item: unknown) => this.json(item)) as Value;
    const entries = Object.entries(value).map(([key, item]) => [this.text(key), this.json(item)]);
    return Object.fromEntries(entries) as Value;
  }

  stream(): MaskedStream {
    const decoder = new StringDecoder();
    let held = "";
    return {
      write: (chunk) => {
        const text = held + (typeof chunk === "string" ? chunk : decoder.write(chunk));
        const { safe, rest } = this.#mask(text, true);
        held = rest;
        return safe;
      },
      end: () => {
        const text = held + decoder.end();
        held = "";
        return this.text(text);
      },
    };
  }

  #mask(text: string, mayGoOn: boolean): { safe: string; rest: string } {
    let cut = text.length;
    const spans = this.#finders.flatMap(({ name, find }) => {
      const found = find(text, mayGoOn);
      cut = Math.min(cut, found.openFrom);
      return found.spans.map((span) => ({ ...span, name }));
    });
    let safe = "";
    let at = 0;
    for (const { start, end, name } of merged(spans)) {
      if (end > cut) {
        cut = Math.min(cut, start);
        break;
      }
      safe += `${text.slice(at, start)}[masked ${name}]`;
      at = end;
      this.caught.add(name);
    }
    return { safe: safe + text.slice(at, cut), rest: text.slice(cut) };
  }
}
