import { sameJson } from "@burn0/silo-core";
import { isPlainObject, literal, valueAt } from "@burn0/silo-core/internal";
import { type Figures, maybeMember } from "./figures.js";
import { offFlags } from "./off-flags.js";
import { Code, printValue } from "./print-value.js";
import type { ValueOrigins } from "./value-origins.js";

/** Stands for a value of which nothing is expected. */
export const LEFT_ALONE = Symbol("left alone");

const ANY_TEXT = new Code("/\\S/");

export type Expecting = {
  origins: ValueOrigins;
  figures: Figures;
  /** The name of a function that tests for the id of a record added to this collection. */
  newIdTest(collection: string): string;
  /** The name of a function that tests for a flag that is not on. */
  offTest(): string;
  /** Collects the fields whose text is the agent's to word. */
  freeText: Set<string>;
};

/** A value before and after the solution. `source` is code that reads it from the seed, if any can. */
export type Written = { field: string; before: unknown; after: unknown; source?: string };

function ofScalar({ field, before, after, source }: Written, expecting: Expecting): unknown {
  const treatment = expecting.origins.treat(field, after);
  if (treatment.kind === "exact") {
    if (typeof after !== "number" || /id$/i.test(field)) return after;
    const old = source === undefined ? undefined : { value: before, source };
    return expecting.figures.expected(field, after, old) ?? LEFT_ALONE;
  }
  if (treatment.kind === "new") return new Code(expecting.newIdTest(treatment.collection));
  if (treatment.kind === "free") expecting.freeText.add(field);
  if (treatment.kind !== "mentioned") return LEFT_ALONE;
  const pattern = literal(String(after));
  const isPlain = /^[\w ]+$/.test(pattern);
  return new Code(isPlain ? `/${pattern}/i` : `new RegExp(${printValue(pattern)}, "i")`);
}

function ofList(field: string, olds: unknown[], items: unknown[], expecting: Expecting): unknown[] {
  return items.map((after) => {
    const id = valueAt(after, ["id"]);
    const before = olds.find((old) => (id ? valueAt(old, ["id"]) === id : sameJson(old, after)));
    // An item that was there already is only told from the others, so its figures are left out.
    if (before !== undefined && !id) {
      if (!isPlainObject(after)) return after;
      return Object.fromEntries(
        Object.entries(after).filter(([, value]) => typeof value === "string"),
      );
    }
    const expected = expectationOf({ field, before, after }, expecting);
    if (before !== undefined)
      return { id, ...(expected === LEFT_ALONE ? {} : (expected as object)) };
    if (expected !== LEFT_ALONE) return expected;
    return isPlainObject(after)
      ? {}
      : typeof after === "string"
        ? ANY_TEXT
        : new Code("() => true");
  });
}

/** What `hasFields` should ask of a value that the solution wrote. */
export function expectationOf(written: Written, expecting: Expecting): unknown {
  const { field, before, after, source } = written;
  if (sameJson(before, after)) return LEFT_ALONE;
  if (after === undefined) return undefined;
  if (Array.isArray(after))
    return ofList(field, Array.isArray(before) ? before : [], after, expecting);
  if (!isPlainObject(after)) return ofScalar(written, expecting);
  const old = isPlainObject(before) ? before : {};
  const isMade = (key: string): boolean =>
    !Object.hasOwn(old, key) && expecting.origins.isGeneratedKey(key);
  // Records under keys that a tool made cannot be named, so they are matched as a list.
  if (Object.keys(after).some(isMade)) {
    return ofList(field, Object.values(old), Object.values(after), expecting);
  }
  const ofField = (name: string): Written => ({
    field: name,
    before: valueAt(old, [name]),
    after: valueAt(after, [name]),
    source: source && maybeMember(source, name),
  });
  const fields = [...new Set([...Object.keys(after), ...Object.keys(old)])]
    .map((name) => [name, expectationOf(ofField(name), expecting)])
    .filter(([, expected]) => expected !== LEFT_ALONE);
  return fields.length > 0 ? Object.fromEntries(fields) : LEFT_ALONE;
}

/** What is asked of the records added beside `olds`. A flag that the solution left out stays off. */
export function expectationOfAdded(
  field: string,
  olds: unknown[],
  added: unknown[],
  expecting: Expecting,
): unknown[] {
  const flags = offFlags(olds);
  return ofList(field, [], added, expecting).map((expected, at) => {
    const unset = flags.filter((flag) => valueAt(added[at], [flag]) === undefined);
    if (!isPlainObject(added[at]) || unset.length === 0) return expected;
    const isOff = new Code(expecting.offTest());
    return { ...(expected as object), ...Object.fromEntries(unset.map((flag) => [flag, isOff])) };
  });
}
