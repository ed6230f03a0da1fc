import { isPlainObject } from "../json/json-value.js";
import { snapshotTails, type Tails } from "../world/snapshot.js";
import { type Change, diff, idOf, ownValue, sharedEnds } from "./diff.js";
import { withoutEvents } from "./discount-events.js";

export type RowChange = { id: string; before: unknown; after: unknown; fields: string[] };

const fieldsOf = (changes: Change[], depth: number): string[] => [
  ...new Set(changes.flatMap(({ path }) => (path.length > depth ? [String(path[depth])] : []))),
];

function keyedChanges(before: object, after: object): RowChange[] {
  const byKey = new Map<string, Change[]>();
  for (const change of diff(before, after)) {
    const id = String(change.path[0]);
    const known = byKey.get(id);
    if (known) known.push(change);
    else byKey.set(id, [change]);
  }
  return [...byKey].map(([id, changes]) => ({
    id,
    before: ownValue(before, id),
    after: ownValue(after, id),
    fields: fieldsOf(changes, 1),
  }));
}

function byId(rows: unknown[]): Map<string, unknown> | undefined {
  const index = new Map(rows.map((row) => [idOf(row) ?? "", row]));
  return index.size === rows.length && !index.has("") ? index : undefined;
}

function listChanges({ start, before, after }: Tails): RowChange[] {
  const [head, tail] = sharedEnds(before, after);
  const byIndex = (rows: unknown[]): Map<string, unknown> =>
    new Map(rows.slice(head).map((row, at) => [String(start + head + at), row]));
  const ids = [before, after].map((rows) => byId(rows.slice(head, rows.length - tail)));
  const [old, fresh] = ids[0] && ids[1] ? [ids[0], ids[1]] : [byIndex(before), byIndex(after)];
  return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((id) => {
    const changes = diff(old.get(id), fresh.get(id));
    if (changes.length === 0) return [];
    return [{ id, before: old.get(id), after: fresh.get(id), fields: fieldsOf(changes, 0) }];
  });
}

/** The rows that differ between two versions of a collection, or undefined if it is a scalar. */
export function rowChanges(before: unknown, after: unknown): RowChange[] | undefined {
  const both = (test: (value: unknown) => boolean): boolean =>
    [before, after].every((value) => value === undefined || test(value));
  if (both(isPlainObject)) return keyedChanges(before ?? {}, after ?? {});
  if (!both(Array.isArray)) return undefined;
  return listChanges(snapshotTails((before ?? []) as unknown[], (after ?? []) as unknown[]));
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
