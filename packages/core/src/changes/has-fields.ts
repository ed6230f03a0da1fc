import { formatPath } from "../json/copy-json.js";
import { isPlainObject } from "../json/json-value.js";
import type { Judgement } from "../verifiers/check.js";
import { ownValue } from "./diff.js";
import { listSome } from "./only-changed.js";

function shown(value: unknown): string {
  const plain = (_: string, item: unknown): unknown =>
    item instanceof RegExp ? String(item) : typeof item === "function" ? item.name : item;
  return (JSON.stringify(value, plain) ?? "absent").slice(0, 200);
}

/** The wanted items that are left over once as many as can be have an item of their own. */
function unmatched(items: unknown[], wanted: unknown[]): { left: unknown[]; spare: unknown[] } {
  const owners = new Map<number, number>();
  const place = (want: number, tried: Set<number>): boolean =>
    items.some((item, at) => {
      if (tried.has(at) || problemsOf(item, wanted[want], "").length > 0) return false;
      tried.add(at);
      const owner = owners.get(at);
      if (owner !== undefined && !place(owner, tried)) return false;
      owners.set(at, want);
      return true;
    });
  const left = wanted.filter((_, want) => !place(want, new Set()));
  return { left, spare: items.filter((_, at) => !owners.has(at)) };
}

function fits(actual: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return typeof actual === "string" && actual.search(expected) >= 0;
  if (typeof expected === "function") return expected(actual) === true;
  // So that 0.1 + 0.2 is 0.3.
  const areNumbers = typeof actual === "number" && typeof expected === "number";
  return actual === expected || (areNumbers && Math.abs(actual - expected) < 1e-7);
}

function problemsOf(actual: unknown, expected: unknown, where: string): string[] {
  const place = where || "it";
  if (Array.isArray(expected) && typeof actual === "object" && actual !== null) {
    const { left, spare } = unmatched(Object.values(actual), expected);
    if (left.length === 1 && spare.length === 1) return problemsOf(spare[0], left[0], where);
    return [
      ...left.map((item) => `${place} lacks ${shown(item)}`),
      ...spare.map((item) => `${place} also has ${shown(item)}`),
    ];
  }
  if (isPlainObject(expected) && isPlainObject(actual)) {
    return Object.entries(expected).flatMap(([name, wanted]) =>
      problemsOf(ownValue(actual, name), wanted, where ? formatPath(where, [name]) : name),
    );
  }
  return fits(actual, expected) ? [] : [`${place} is ${shown(actual)}, not ${shown(expected)}`];
}

/**
 * Passes when `actual` has what `expected` gives, at any depth. Other fields are ignored, and a list
 * must have just those items, in any order. A RegExp or a function tests a value, and `undefined`
 * asks that it be absent.
 */
export function hasFields(actual: unknown, expected: unknown): Judgement {
  const problems = problemsOf(actual, expected, "");
  return { passed: problems.length === 0, detail: listSome(problems) || "as expected" };
}
