import { isPlainObject } from "../json/json-value.js";
import { snapshotTails, type Tails } from "../world/snapshot.js";
import { type Change, diff, idOf, ownValue, sharedEnds } from "./diff.js";
import { withoutEvents } from "./discount-events.js";

export type RowChange = { id: string; before: unknown; after: unknown; fields: string[] };

function fieldsOf(changes: Change[], depth: number): string[] {
  const fields = new Set<string>();
  for (const { path } of changes) if (path.length > depth) fields.add(String(path[depth]));
  return [...fields];
}

/** The changes by the key at this depth of their paths. */
function groupedAt(changes: Change[], depth: number): Map<string, Change[]> {
  const byKey = new Map<string, Change[]>();
  for (const change of changes) {
    const key = String(change.path[depth]);
    if (!byKey.get(key)?.push(change)) byKey.set(key, [change]);
  }
  return byKey;
}

function keyedChanges(before: object, after: object): RowChange[] {
  return [...groupedAt(diff(before, after), 0)].map(([id, changes]) => ({
    id,
    before: ownValue(before, id),
    after: ownValue(after, id),
    fields: fieldsOf(changes, 1),
  }));
}

function byId(rows: unknown[]): Map<string, unknown> | undefined {
  const index = new Map<string, unknown>();
  for (const row of rows) index.set(idOf(row) ?? "", row);
  return index.size === rows.length && !index.has("") ? index : undefined;
}

function listChanges({ start, before, after }: Tails): RowChange[] {
  const [head, tail] = sharedEnds(before, after);
  const byIndex = (rows: unknown[]): Map<string, unknown> =>
    new Map(rows.slice(head).map((row, at) => [String(start + head + at), row]));
  const ids = [before, after].map((rows) => byId(rows.slice(head, rows.length - tail)));
  const [old, fresh] = ids[0] && ids[1] ? [ids[0], ids[1]] : [byIndex(before), byIndex(after)];
  const rows: RowChange[] = [];
  const compare = (id: string): void => {
    const changes = diff(old.get(id), fresh.get(id));
    if (changes.length === 0) return;
    rows.push({ id, before: old.get(id), after: fresh.get(id), fields: fieldsOf(changes, 0) });
  };
  for (const id of old.keys()) compare(id);
  for (const id of fresh.keys()) if (!old.has(id)) compare(id);
  return rows;
}

/** The rows that differ between two versions of a collection, or undefined if it is a scalar. */
export function rowChanges(before: unknown, after: unknown): RowChange[] | undefined {
  const both = (test: (value: unknown) => boolean): boolean =>
    [before, after].every((value) => value === undefined || test(value));
  if (both(isPlainObject)) return keyedChanges(before ?? {}, after ?? {});
  if (!both(Array.isArray)) return undefined;
  return listChanges(snapshotTails((before ?? []) as unknown[], (after ?? []) as unknown[]));
}

/** Stands for a row that is there, where nothing more is asked of it. */
const PRESENT = {};

/**
 * Each top-level field that `changes` touch, by name, with its `rowChanges`. A keyed collection's
 * are read from the paths, and say of `before` and `after` only whether the row is there.
 */
export function changedFields(
  before: object,
  after: object,
  changes: Change[],
): { name: string; rows: () => RowChange[] | undefined }[] {
  const byName = groupedAt(changes, 0);
  const rowsOf = (name: string): RowChange[] | undefined => {
    const own = byName.get(name) as Change[];
    if (typeof own[0]?.path[1] !== "string") {
      return rowChanges(ownValue(before, name), ownValue(after, name));
    }
    const rows: RowChange[] = [];
    groupedAt(own, 1).forEach((ofRow, id) => {
      const { path, from, to } = ofRow[0] as Change;
      const fields = fieldsOf(ofRow, 2);
      const isWhole = path.length === 2;
      rows.push({ id, before: isWhole ? from : PRESENT, after: isWhole ? to : PRESENT, fields });
    });
    return rows;
  };
  return [...byName.keys()].sort().map((name) => ({ name, rows: () => rowsOf(name) }));
}

type RowOf<Collection> = Collection extends readonly (infer Row)[]
  ? Row
  : Collection[keyof Collection];

export type RecordChanges<Row> = {
  added: Row[];
  removed: Row[];
  changed: { id: string; before: Row; after: Row; fields: string[] }[];
};

/** What was added to, removed from and changed in one collection. Rows of an array go by `id`. */
export function recordChanges<State extends object, Name extends keyof State & string>(
  final: State,
  initial: State,
  collection: Name,
): RecordChanges<RowOf<State[Name]>> {
  const known = Object.hasOwn(final, collection) || Object.hasOwn(initial, collection);
  const [last, first] = withoutEvents(final, initial);
  const rows = known ? rowChanges(first[collection], last[collection]) : undefined;
  if (!rows) throw new TypeError(`The state has no collection "${collection}".`);
  return {
    added: rows.filter((row) => row.before === undefined).map((row) => row.after),
    removed: rows.filter((row) => row.after === undefined).map((row) => row.before),
    changed: rows.filter((row) => row.before !== undefined && row.after !== undefined),
  } as RecordChanges<RowOf<State[Name]>>;
}
