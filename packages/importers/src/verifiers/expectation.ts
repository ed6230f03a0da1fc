import { sameJson } from "@burn0/silo-core";
import { isPlainObject, literal, valueAt } from "@burn0/silo-core/internal";
import { Code, printValue } from "./print-value.js";
import type { ValueOrigins } from "./value-origins.js";

/** Stands for a value of which nothing is expected. */
export const LEFT_ALONE = Symbol("left alone");

const ANY_TEXT = new Code("/\\S/");

export type Expecting = {
  origins: ValueOrigins;
  /** The name of a function that tests for the id of a record added to this collection. */
  newIdTest(collection: string): string;
  /** Collects the fields whose text is the agent's to word. */
  freeText: Set<string>;
};

function ofScalar(field: string, value: unknown, expecting: Expecting): unknown {
  const treatment = expecting.origins.treat(field, value);
  if (treatment.kind === "exact") return value;
  if (treatment.kind === "new") return new Code(expecting.newIdTest(treatment.collection));
  if (treatment.kind === "free") expecting.freeText.add(field);
  if (treatment.kind !== "mentioned") return LEFT_ALONE;
  const pattern = literal(String(value));
  return new Code(
    /^[\w ]+$/.test(pattern) ? `/${pattern}/i` : `new RegExp(${printValue(pattern)}, "i")`,
  );
}

function ofList(
  field: string,
  before: unknown[],
  after: unknown[],
  expecting: Expecting,
): unknown[] {
  return after.map((item) => {
    const id = valueAt(item, ["id"]);
    const old = before.find((other) =>
      id ? valueAt(other, ["id"]) === id : sameJson(other, item),
    );
    if (old !== undefined && !id) return item;
    const expected = expectationOf(field, old, item, expecting);
    if (old !== undefined) return { id, ...(expected === LEFT_ALONE ? {} : (expected as object)) };
    if (expected !== LEFT_ALONE) return expected;
    return isPlainObject(item) ? {} : typeof item === "string" ? ANY_TEXT : new Code("() => true");
  });
}

/** What `hasFields` should ask of a value that was `before`, and that the solution left as `after`. */
export function expectationOf(
  field: string,
  before: unknown,
  after: unknown,
  expecting: Expecting,
): unknown {
  if (sameJson(before, after)) return LEFT_ALONE;
  if (after === undefined) return undefined;
  if (Array.isArray(after))
    return ofList(field, Array.isArray(before) ? before : [], after, expecting);
  if (!isPlainObject(after)) return ofScalar(field, after, expecting);
  const old = isPlainObject(before) ? before : {};
  // Records under keys that a tool made cannot be named, so they are matched as a list.
  if (
    Object.keys(after).some(
      (key) => !Object.hasOwn(old, key) && expecting.origins.isGeneratedKey(key),
    )
  ) {
    return ofList(field, Object.values(old), Object.values(after), expecting);
  }
  const fields = [...new Set([...Object.keys(after), ...Object.keys(old)])]
    .map((name) => [
      name,
      expectationOf(name, valueAt(old, [name]), valueAt(after, [name]), expecting),
    ])
    .filter(([, expected]) => expected !== LEFT_ALONE);
  return fields.length > 0 ? Object.fromEntries(fields) : LEFT_ALONE;
}
