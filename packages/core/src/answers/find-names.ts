import type { Span } from "./mention.js";
import { type Candidate, MAX_MENTIONS } from "./reading.js";
import { plain } from "./statements.js";

export type Named = Span & { name: string };

type Alias = { words: string[]; name: string; part?: "first" | "last" };

/** Aliases by their first word, longest first. */
export type CandidateIndex = Map<string, Alias[]>;

// An id such as "INV-3" or an email address is one word, so "INV-3" is not found in "INV-3-B".
const WORD = /[\p{L}\p{N}]{1,100}(?:(?:[-_@]|\.(?=\p{Ll}|\d))[\p{L}\p{N}]{1,100}){0,8}/gu;
const BESIDE_A_NAME =
  /^(?:mrs?|ms|dr|rep|is|was|s|has|had|have|with|and|or|not|but|so|to|of|by|at|for|than|then|it|answer|owns|holds|leads|only|both|excluding|unlike|after|while|maybe|probably|definitely)$/i;

export function aliasesOf(candidate: Candidate): readonly string[] {
  return typeof candidate === "string" ? [candidate] : candidate;
}

export function wordsOf(text: string): string[] {
  return plain(text).toLowerCase().match(WORD) ?? [];
}

/** With `parts`, a first or last name that only one candidate has is an alias too. */
export function indexCandidates(candidates: readonly Candidate[], parts: boolean): CandidateIndex {
  const aliases: Alias[] = candidates.flatMap((candidate) => {
    const all = aliasesOf(candidate);
    return all.map((alias) => ({ words: wordsOf(alias), name: all[0] ?? alias }));
  });
  const owners = new Map<string, Set<string>>();
  for (const { words, name } of aliases) {
    for (const word of words) owners.set(word, (owners.get(word) ?? new Set<string>()).add(name));
  }
  const index: CandidateIndex = new Map();
  const add = (alias: Alias): void => {
    const first = alias.words[0];
    if (first === undefined) return;
    if (!index.has(first)) index.set(first, []);
    index.get(first)?.push(alias);
  };
  for (const alias of aliases) {
    add(alias);
    if (!parts || alias.words.length < 2) continue;
    for (const part of ["first", "last"] as const) {
      const word = alias.words.at(part === "first" ? 0 : -1) ?? "";
      const usable =
        /^(?!(?:the|inc|ltd|llc|co)$)\D{2,}$/.test(word) && owners.get(word)?.size === 1;
      if (usable) add({ words: [word], name: alias.name, part });
    }
  }
  for (const list of index.values()) list.sort((a, b) => b.words.length - a.words.length);
  return index;
}

/** Whether a first or last name is the candidate's, and not half of "Ann Smith" or a plain word. */
function standsAlone(text: string, { start, end }: Span, part: "first" | "last"): boolean {
  const before = text.slice(Math.max(0, start - 40), start);
  const after = text.slice(end, end + 40);
  const neighbour = (
    part === "first" ? /^ (\p{L}+)/u.exec(after) : /(\p{L}+) $/u.exec(before)
  )?.[1];
  const free = neighbour === undefined || BESIDE_A_NAME.test(neighbour);
  if (/^\p{Lu}/u.test(text.slice(start, end))) return free || !/^\p{Lu}/u.test(neighbour ?? "");
  return free && !/\p{Lu}/u.test(before + after);
}

function endOfWords(text: string, from: number, words: readonly string[]): number | undefined {
  let end = from;
  for (const word of words) {
    const next = /^(?:['.&]|[.,]? (?:& )?)/.exec(text.slice(end, end + 4))?.[0].length;
    if (next === undefined) return undefined;
    end += next + word.length;
    if (text.slice(end - word.length, end).toLowerCase() !== word) return undefined;
    if (/^-?[\p{L}\p{N}]/u.test(text.slice(end, end + 2))) return undefined;
  }
  return end;
}

/** The candidates named in a text. `other` may claim a word that is no candidate. */
export function findNames(
  text: string,
  index: CandidateIndex,
  other?: (word: string) => boolean,
): Named[] {
  const found: Named[] = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    const aliases = index.get(word.toLowerCase());
    if (!aliases && other?.(word)) found.push({ start, end: start + word.length, name: word });
    for (const { words, name, part } of aliases ?? []) {
      const end = endOfWords(text, start + word.length, words.slice(1));
      if (end === undefined || (part && !standsAlone(text, { start, end }, part))) continue;
      // In "Ann Lee (USR-004)" or a table row, the second alias continues the first mention.
      const last = found.at(-1);
      const between =
        last?.name === name && start - last.end < 8 ? text.slice(last.end, start) : "x";
      if (last && /^[ (|,:–—-]*(?:id:? )?$/i.test(between)) {
        last.end = end + Number(between.includes("(") && text[end] === ")");
      } else found.push({ start, end, name });
      break;
    }
    if (found.length > MAX_MENTIONS) break;
  }
  return found;
}
