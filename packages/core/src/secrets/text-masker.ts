import { type Finder, finderOf, type Span } from "./find-spelling.js";
import { spellingsOf } from "./spellings.js";

/** What stands in a secret's place. */
export type Mask = (name: string) => string;

type NamedSpan = Span & { name: string };

/** Kept, because every rollout that ends in an error looks for the same secrets. */
const findersByValue = new Map<string, Finder[]>();

function merged(spans: NamedSpan[]): NamedSpan[] {
  const joined: NamedSpan[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/** Replaces the secrets it has been told of, whether they are plain, escaped or encoded. */
export class TextMasker {
  /** The names of the secrets that had to be masked so far. */
  readonly caught = new Set<string>();
  protected readonly finders: { name: string; find: Finder }[] = [];
  readonly #known = new Set<string>();
  readonly #mask: Mask;

  constructor(mask: Mask) {
    this.#mask = mask;
  }

  add(name: string, value: string): void {
    if (this.#known.has(value)) return;
    this.#known.add(value);
    const finders = findersByValue.get(value) ?? spellingsOf(value).map(finderOf);
    findersByValue.set(value, finders);
    this.finders.push(...finders.map((find) => ({ name, find })));
  }

  text(text: string): string {
    return this.split(text, false).safe;
  }

  /** If the text may go on, `rest` is an ending that could be the start of a secret. */
  protected split(text: string, mayGoOn: boolean): { safe: string; rest: string } {
    let cut = text.length;
    const spans = this.finders.flatMap(({ name, find }) => {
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
      safe += text.slice(at, start) + this.#mask(name);
      at = end;
      this.caught.add(name);
    }
    return { safe: safe + text.slice(at, cut), rest: text.slice(cut) };
  }
}
