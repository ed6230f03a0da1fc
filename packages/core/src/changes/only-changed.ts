import { formatPath } from "../json/copy-json.js";
import type { Judgement } from "../verifiers/check.js";
import { type Change, diff, ownValue } from "./diff.js";
import { withoutEvents } from "./discount-events.js";
import { changedFields, type RowChange } from "./record-changes.js";

/** What may happen to one collection. Records may change only if `ids` or `fields` is given. */
export type Allowance = {
  /** The records that may change. Without it, any may, within `fields`. */
  ids?: readonly (string | number)[];
  /** The fields that may change. Without it, any may, within `ids`. */
  fields?: readonly string[];
  /** How many records may be added, or true for any number. */
  added?: number | true;
  /** The records that may be removed, or true for any. */
  removed?: readonly (string | number)[] | true;
};

export type Allowances<State> = { [Name in keyof State]?: true | Allowance | Allowance[] };

const SHOWN = 5;

export function listSome(items: string[]): string {
  const more = items.length > SHOWN ? `, and ${items.length - SHOWN} more` : "";
  return items.slice(0, SHOWN).join(", ") + more;
}

export const asList = (allowance?: Allowance | Allowance[]): Allowance[] =>
  Array.isArray(allowance) ? allowance : allowance ? [allowance] : [];

export function breaches(name: string, rows: RowChange[], allowances: Allowance[]): string[] {
  const found: string[] = [];
  let mayAdd = allowances.reduce(
    (sum, { added = 0 }) => sum + (added === true ? Infinity : added),
    0,
  );
  for (const { id, before, after, fields } of rows) {
    const where = (...below: string[]): string => formatPath(name, [id, ...below]);
    const isThis = (listed: string | number): boolean => String(listed) === id;
    if (before === undefined) {
      if (mayAdd-- <= 0) found.push(`${where()} added`);
    } else if (after === undefined) {
      const allowed = allowances.some(({ removed }) => removed === true || removed?.some(isThis));
      if (!allowed) found.push(`${where()} removed`);
    } else {
      const rules = allowances.filter((rule) => rule.ids?.some(isThis) ?? rule.fields);
      if (rules.some((rule) => !rule.fields)) continue;
      if (fields.length === 0) found.push(`${where()} changed`);
      for (const field of fields) {
        if (rules.some((rule) => rule.fields?.includes(field))) continue;
        found.push(`${where(field)} changed`);
      }
    }
  }
  return found;
}

function unexpected(last: object, first: object, allowed: object): string[] {
  const [final, initial] = withoutEvents(last, first);
  const found: string[] = [];
  for (const { name, rows: readRows } of changedFields(initial, final, diff(initial, final))) {
    const allowance = ownValue(allowed, name) as Allowances<{ any: 0 }>["any"];
    if (allowance === true) continue;
    const rows = readRows();
    if (!rows || (rows.length === 0 && !allowance)) found.push(`${name} changed`);
    else for (const breach of breaches(name, rows, asList(allowance))) found.push(breach);
  }
  return found;
}

/** Every difference between the two worlds, field by field, but those that world events made. */
export function changes<State>(final: State, initial: State): Change[] {
  const [last, first] = withoutEvents(final, initial);
  return diff(first, last);
}

/** Passes when nothing changed but what `allowed` lists. It does not ask that those did change. */
export function onlyChanged<State extends object>(
  final: State,
  initial: State,
  allowed: Allowances<NoInfer<State>>,
): Judgement {
  const found = unexpected(final, initial, allowed);
  if (found.length === 0) return { passed: true, detail: "nothing else changed" };
  return { passed: false, detail: `unexpected: ${listSome(found)}` };
}

/** Passes when the world is as it began, apart from the top-level fields in `ignore`. */
export function unchanged<State extends object>(
  final: State,
  initial: State,
  { ignore = [] }: { ignore?: readonly (keyof NoInfer<State> & string)[] } = {},
): Judgement {
  const found = unexpected(final, initial, Object.fromEntries(ignore.map((name) => [name, true])));
  return { passed: found.length === 0, detail: listSome(found) || "state is untouched" };
}
