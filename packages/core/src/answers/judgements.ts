import { SiloError } from "../errors/silo-error.js";
import type { Judgement } from "../verifiers/check.js";
import { aliasesOf, wordsOf } from "./find-names.js";
import { isMoney, type NumberOptions } from "./narrow-figures.js";
import { readIds } from "./read-ids.js";
import { type NameOptions, readName } from "./read-name.js";
import { readFigures, readNumber } from "./read-number.js";
import { type Candidate, listed } from "./reading.js";

function noAnswer(reason: string, expected: string | number): Judgement {
  return { passed: false, detail: `no answer (${reason}), expected ${expected}` };
}

/** A verifier that derived NaN is broken; failing the agent for it would hide that. */
export function assertComparable(expected: number, { tolerance = 0 }: NumberOptions): void {
  if (!Number.isFinite(expected)) {
    throw new SiloError(
      "invalid_option",
      `The expected answer must be a finite number, but it is ${typeof expected === "number" ? expected : `of type ${typeof expected}`}. Check how the verifier derives it.`,
    );
  }
  if (!(tolerance >= 0))
    throw new SiloError(
      "invalid_option",
      `The tolerance must be 0 or more, but it is ${tolerance}.`,
    );
}

export function matches(value: number, expected: number, options: NumberOptions): boolean {
  const floatError = Math.max(1, Math.abs(expected)) * 1e-13;
  return (
    Math.abs(value - expected) <= (options.tolerance ?? (isMoney(options) ? 0.005 : 0)) + floatError
  );
}

/** The name that the readers report for each expected value; one that is missing joins the candidates. */
function resolve(
  expected: readonly string[],
  candidates: readonly Candidate[],
): { names: string[]; all: Candidate[] } {
  const key = (alias: string): string => wordsOf(alias).join(" ");
  const known = new Map(
    candidates
      .map(aliasesOf)
      .flatMap((aliases) => aliases.map((alias) => [key(alias), aliases[0]])),
  );
  return {
    names: [...new Set(expected.map((name) => known.get(key(name)) ?? name))],
    all: [...candidates, ...expected.filter((name) => !known.has(key(name)))],
  };
}

/** Passes when the reply commits to the expected number. */
export function answersNumber(
  reply: string,
  expected: number,
  options: NumberOptions = {},
): Judgement {
  assertComparable(expected, options);
  const { value, reason } = readNumber(reply, options);
  if (value === undefined) return noAnswer(reason, expected);
  return {
    passed: matches(value, expected, options),
    detail: `answered ${value}, expected ${expected}`,
  };
}

/** Passes when the reply commits to the expected number and puts no other like it afterwards. */
export function closesOnNumber(
  reply: string,
  expected: number,
  options: NumberOptions = {},
): Judgement {
  assertComparable(expected, options);
  const { value, reason } = readFigures(reply, options);
  if (value === undefined) return noAnswer(reason, expected);
  const { answer, closing } = value;
  return {
    passed: matches(closing, expected, options) && answer === closing,
    detail: `final number = ${closing}${answer === closing ? "" : `, but answered ${answer}`}`,
  };
}

/** Passes when the reply picks the expected candidate, given by any of its aliases. */
export function answersName(
  reply: string,
  expected: string,
  candidates: readonly Candidate[],
  options: NameOptions = {},
): Judgement {
  const { names, all } = resolve([expected], candidates);
  const name = names[0] ?? expected;
  const { value, reason } = readName(reply, all, options);
  if (value === undefined) return noAnswer(reason, name);
  return { passed: value === name, detail: `answered ${value}, expected ${name}` };
}

/** Passes when the reply commits to exactly the expected ids, in any order. */
export function answersIds(
  reply: string,
  expectedIds: readonly string[],
  candidates: readonly Candidate[],
): Judgement {
  const { names, all } = resolve(expectedIds, candidates);
  const { value, reason } = readIds(reply, all);
  const show = (ids: string[]): string => listed(ids) || "none";
  if (value === undefined) return noAnswer(reason, show(names));
  const [given, wanted] = [new Set(value), new Set(names)];
  const missing = names.filter((id) => !given.has(id));
  const extra = value.filter((id) => !wanted.has(id));
  const faults =
    (missing.length > 0 ? `; missing ${listed(missing)}` : "") +
    (extra.length > 0 ? `; extra ${listed(extra)}` : "");
  return { passed: !faults, detail: `answered ${show(value)}, expected ${show(names)}${faults}` };
}
