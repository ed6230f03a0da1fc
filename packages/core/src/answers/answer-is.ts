import { isPlainObject } from "../json/json-value.js";
import type { Judgement } from "../verifiers/check.js";
import type { VerifierContext } from "../verifiers/verifier.js";
import { namesOtherCurrency } from "./currencies.js";
import { FOUND_ANSWER, type FoundAnswer } from "./find-answer.js";
import { aliasesOf, wordsOf } from "./find-names.js";
import { answersIds, answersName, answersNumber, assertComparable, matches } from "./judgements.js";
import type { NumberOptions } from "./narrow-figures.js";
import type { NameOptions } from "./read-name.js";
import type { Candidate } from "./reading.js";
import { answerLine } from "./typed-answer.js";

export type AnswerOptions = NumberOptions &
  NameOptions & {
    /** Other answers that are right too. */
    or?: readonly unknown[];
    /** The names or ids that could be meant, with their aliases. */
    candidates?: readonly Candidate[];
    /** Reads a reply that has no typed answer. False accepts typed answers only. */
    fallback?: ((reply: string) => Judgement) | false;
  };

/** The prose before an `Answer:` line that starts like this cannot make up for it. */
const NO_VALUE =
  /^\W*(?:none|nothing|nobody|no (?:one|idea|answer)|zero|unknown|n\/a|declined|escalated|cannot|can't|unable|not)\b/i;

const nameKey = (name: string): string =>
  name.trim().toLowerCase().replace(/\.$/, "").replace(/\s+/g, " ");

function sameName(given: string, expected: string, { candidates = [] }: AnswerOptions): boolean {
  if (nameKey(given) === nameKey(expected)) return true;
  const named = (name: string): number => {
    const words = wordsOf(name).join(" ");
    const isAlias = (alias: string): boolean => wordsOf(alias).join(" ") === words;
    return words ? candidates.findIndex((candidate) => aliasesOf(candidate).some(isAlias)) : -1;
  };
  const isExpected = (name: string): boolean => named(name) >= 0 && named(name) === named(expected);
  // Two names for one candidate may stand together, as in "Ada Park (USR-003)".
  const parts = given.split(/[(),/]| [-–—] /).filter((part) => wordsOf(part).length > 0);
  return isExpected(given) || (parts.length > 1 && parts.every(isExpected));
}

function same(given: unknown, expected: unknown, options: AnswerOptions): boolean {
  if (typeof expected === "number") {
    assertComparable(expected, options);
    return typeof given === "number" && matches(given, expected, options);
  }
  if (typeof expected === "string") {
    return typeof given === "string" && sameName(given, expected, options);
  }
  if (Array.isArray(expected)) {
    if (!Array.isArray(given) || given.length !== expected.length) return false;
    const left = [...(given as unknown[])];
    return expected.every((item) => {
      const at = left.findIndex((other) => same(other, item, options));
      return at >= 0 && left.splice(at, 1).length > 0;
    });
  }
  if (!isPlainObject(expected)) return given === expected;
  return (
    isPlainObject(given) &&
    Object.entries(expected).every(([key, item]) => same(given[key], item, options))
  );
}

function readerFor(expected: unknown, options: AnswerOptions): AnswerOptions["fallback"] {
  const { candidates, fallback } = options;
  if (fallback !== undefined) return fallback;
  if (typeof expected === "number") return (reply) => answersNumber(reply, expected, options);
  if (!candidates) return false;
  if (typeof expected === "string") {
    return (reply) => answersName(reply, expected, candidates, options);
  }
  return Array.isArray(expected) && ((reply) => answersIds(reply, expected, candidates));
}

const shown = (value: unknown): string =>
  (typeof value === "string" ? value : String(JSON.stringify(value))).slice(0, 300);

/**
 * Passes when the task's answer is the expected one: a list in any order, and an object in the
 * fields that are given. A plain sentence goes to the rule reader, unless a judge has read it.
 */
export function answerIs(
  context: Pick<VerifierContext, "answer" | "agentOutput">,
  expected: unknown,
  options: AnswerOptions = {},
): Judgement {
  if (expected === undefined) throw new TypeError("answerIs() was given no expected answer");
  const { answer, agentOutput } = context;
  const found = Reflect.get(context, FOUND_ANSWER) as FoundAnswer | undefined;
  const rights = [expected, ...(options.or ?? [])];
  const wanted = `expected ${rights.map(shown).join(" or ")}`;
  // The typed value is a bare number, whichever currency it was written in.
  if (typeof answer === "number" && options.currency && found?.reading.source !== "judge") {
    const written = answerLine(agentOutput)?.value ?? agentOutput;
    if (namesOtherCurrency(written, options.currency)) {
      return { passed: false, detail: `answered ${shown(written)}, ${wanted} ${options.currency}` };
    }
  }
  const passed = rights.some((right) => same(answer, right, options));
  // Any sentence fits a schema that asks for text, so the name may still be inside it.
  const mayBeProse = typeof answer === "string" && options.candidates && /\s/.test(answer);
  const readers =
    passed || found?.isFinal || (answer !== undefined && !mayBeProse)
      ? []
      : rights.flatMap((right) => readerFor(right, options) || []);
  if (readers.length === 0) {
    const why = found?.reading.reason ?? "the task has no answerSchema";
    const given = answer === undefined ? `no answer (${why})` : `answered ${shown(answer)}`;
    return { passed, detail: `${given}, ${wanted}` };
  }
  const text = typeof answer === "string" ? answer : agentOutput;
  if (found && text.trim() && text.trim() === agentOutput.trim()) found.reading.source = "sentence";
  const line = answerLine(text)?.value ?? "";
  const judgements = readers.map((read) => read(NO_VALUE.test(line) ? line : text));
  return judgements.find((judgement) => judgement.passed) ?? judgements[0]!;
}
