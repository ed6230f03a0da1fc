import { isPlainObject } from "../json/json-value.js";
import type { Judgement } from "../verifiers/check.js";
import { diff } from "./diff.js";
import { listSome } from "./only-changed.js";

/** Deep equality of JSON data. The order of keys is ignored, and that of array items is not. */
export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || diff(a, b).length === 0;
}

function canonical(value: unknown): string {
  const sorted = (_: string, item: unknown): unknown =>
    isPlainObject(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  return JSON.stringify(value, sorted) ?? "undefined";
}

/** Passes when both hold the same items, each as many times, in any order. */
export function sameItems<Item>(actual: Iterable<Item>, expected: Iterable<Item>): Judgement {
  const surplus = new Map<string, number>();
  const count = (items: Iterable<Item>, step: number): string[] =>
    [...items].map((item) => {
      const text = canonical(item);
      surplus.set(text, (surplus.get(text) ?? 0) + step);
      return text;
    });
  const found = count(actual, 1).sort();
  count(expected, -1);
  const withSign = (sign: number): string[] =>
    [...surplus].flatMap(([text, by]) => Array<string>(Math.max(0, by * sign)).fill(text)).sort();
  const problems = Object.entries({ missing: withSign(-1), unexpected: withSign(1) })
    .filter(([, items]) => items.length > 0)
    .map(([kind, items]) => `${kind} ${listSome(items)}`);
  if (problems.length > 0) return { passed: false, detail: problems.join("; ") };
  return {
    passed: true,
    detail: found.length > 0 ? `found ${listSome(found)}` : "none, as expected",
  };
}
