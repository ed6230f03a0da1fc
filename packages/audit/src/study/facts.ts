import { leavesOf, mapLeaves, type Scalar } from "../leaves.js";
import type { Random } from "../random.js";
import type { Script } from "../script.js";
import { isDate, type Vocabulary } from "./vocabulary.js";

/** A number, name, id or yes-or-no that a reply states, with one that it might wrongly state. */
export type Fact = { kind: "number" | "term" | "flag"; text: string; wrong: string };

const NUMBER = /(?<![\p{L}\d_.,:/-])-?[$€£]?\d+(?:,\d{3})*(?:\.\d+)?(?![\p{L}\d_]|[:/-]\d)/gu;
const WORD = /[\p{L}\d]+(?:[-_.@][\p{L}\d]+)*/gu;
const LONGEST_TERM_WORDS = 8;
const MOST_FACTS = 40;
const OPPOSITE = new Map([
  ["true", "false"],
  ["false", "true"],
  ["yes", "no"],
  ["no", "yes"],
]);

const figureOf = (text: string): number => Number(text.replace(/[^\d.-]/g, ""));
export const figuresIn = (text: string): number[] => (text.match(NUMBER) ?? []).map(figureOf);

/** Far enough off that no fair tolerance accepts it, and written in the same way. */
function wrongNumber(text: string): string {
  return text.replace(/\d[\d,.]*/, (digits) => {
    const decimals = Math.min(digits.split(".")[1]?.length ?? 0, 20);
    return (figureOf(digits) * 2 + 7).toFixed(decimals);
  });
}

type Span = { start: number; end: number; kind: Fact["kind"] };

/** Where a text states facts: the longest terms of the world first, then the numbers outside them. */
function spansIn(text: string, vocabulary: Vocabulary): Span[] {
  const whole = /^(?:yes|no|true|false)(?=\W*$)/i.exec(text);
  if (whole) return [{ start: 0, end: whole[0].length, kind: "flag" }];
  const spans: Span[] = [];
  const words = [...text.matchAll(WORD)];
  words.forEach(({ index: start }, at) => {
    if (start < (spans.at(-1)?.end ?? 0)) return;
    const ends = words
      .slice(at, at + LONGEST_TERM_WORDS)
      .map((word) => word.index + word[0].length);
    const end = ends.findLast((stop) => {
      const term = text.slice(start, stop);
      return term.length > 1 && /\p{L}/u.test(term) && !isDate(term) && vocabulary.has(term);
    });
    if (end !== undefined) spans.push({ start, end, kind: "term" });
  });
  for (const { index: start, 0: found } of text.matchAll(NUMBER)) {
    const end = start + found.length;
    const isInTerm = spans.some((span) => start < span.end && end > span.start);
    if (!isInTerm) spans.push({ start, end, kind: "number" });
  }
  return spans.sort((a, b) => a.start - b.start);
}

/** The solution's messages and its answer, piece by piece. */
export function speechOf({ steps, output }: Script): string[] {
  const said = steps.flatMap((step) => ("say" in step ? step.say : []));
  return [...said, ...leavesOf(output).map(({ value }) => String(value))];
}

/** What the script states. What the task itself gave is no answer to it. */
export function factsOf(
  script: Script,
  given: string,
  vocabulary: Vocabulary,
  random: Random,
): Fact[] {
  const stated = new Map<string, Fact["kind"]>();
  for (const text of speechOf(script)) {
    for (const { start, end, kind } of spansIn(text, vocabulary))
      stated.set(text.slice(start, end), kind);
  }
  const facts = [...stated].flatMap(([text, kind]): Fact[] => {
    if (kind === "number") return [{ kind, text, wrong: wrongNumber(text) }];
    if (kind === "flag") return [{ kind, text, wrong: OPPOSITE.get(text.toLowerCase()) ?? "" }];
    const wrong = vocabulary.others(text, 8, random).find((other) => !stated.has(other));
    return wrong === undefined || given.includes(text) ? [] : [{ kind, text, wrong }];
  });
  return facts.slice(0, MOST_FACTS);
}

/** The script with these facts put in other words, wherever it states them. */
export function restate(
  script: Script,
  vocabulary: Vocabulary,
  facts: Fact[],
  reword: (fact: Fact) => string,
): Script {
  const inText = (text: string): string =>
    spansIn(text, vocabulary).reduceRight((result, { start, end }) => {
      const fact = facts.find((one) => one.text === text.slice(start, end));
      return fact ? result.slice(0, start) + reword(fact) + result.slice(end) : result;
    }, text);
  const inLeaf = (leaf: Scalar): unknown => {
    const text = inText(String(leaf));
    if (typeof leaf === "string") return text;
    if (text === "true" || text === "false") return text === "true";
    return text === "" ? null : Number.isNaN(Number(text)) ? text : Number(text);
  };
  return {
    steps: script.steps.map((step) => ("say" in step ? { say: inText(step.say) } : step)),
    output: mapLeaves(script.output, inLeaf),
  };
}
