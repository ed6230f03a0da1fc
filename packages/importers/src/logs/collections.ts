import type { JsonObject } from "@burn0/silo-core";
import { isPlainObject, recordKey, valueAt } from "@burn0/silo-core/internal";

type Fields = Record<string, unknown>;

/** A top-level list or table of records, and what its records look like. */
export type Collection = {
  name: string;
  isList: boolean;
  /** Each record with its place, by its id or its key. */
  rows: Map<string, { key: string; row: Fields }>;
  /** The field that holds the id. Records under keys need none. */
  idField: string | undefined;
  /** The fields that hold its parents' ids, where its keys are `parentId/id`. */
  under: string[];
  /** True if a record is stored just as the API shows it, as `defineResource` does. */
  isResource: boolean;
  /** Every field that some record has. */
  known: Set<string>;
  /** Those that every record has. */
  common: string[];
};

/** Where a record was found: in which tool's result, under which field, for which input. */
export type Source = { tool: string; field: string; input: unknown; isListed?: boolean };

/** `parents` are the fields that put the record under its parents. */
export type Place = { collection: Collection; id: string; key: string; parents: Fields };

/** The share of an object's fields that must be a collection's, and of those that it must show. */
const LEAST_SHARE = 0.5;

const isId = (value: unknown): value is string | number =>
  typeof value === "string" || typeof value === "number";
const squeeze = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");
const nounOf = (name: string): string => squeeze(name).replace(/(ies|es|s|y|e)$/, "");

const idFieldsFor = (name: string, record: Fields): string[] =>
  Object.keys(record).filter(
    (field) =>
      isId(record[field]) && new RegExp(`^(${nounOf(name)}[ey]?)?id$`).test(squeeze(field)),
  );

/** The fields whose values make up every key: the parents' ids, and then the record's own. */
function keyFieldsOf(name: string, entries: [string, Fields][], common: string[]): string[] {
  const [firstKey = "", firstRow = {}] = entries[0] ?? [];
  const isKey = (field: string): boolean =>
    entries.every(([key, row]) => isId(row[field]) && String(row[field]) === key);
  const whole = common.find(isKey);
  if (whole !== undefined) return [whole];
  // In 1/1 the values do not tell the fields apart, so their names must.
  const likeliest = new Set([
    ...idFieldsFor(name, firstRow),
    ...common.filter((field) => /id$/i.test(field)),
    ...common,
  ]);
  const fields: string[] = [];
  for (let at = firstKey.split("/").length - 1; at >= 0; at--) {
    const isPart = (field: string): boolean =>
      entries.every(([key, row]) => isId(row[field]) && String(row[field]) === key.split("/")[at]);
    const found = [...likeliest].find(isPart);
    if (found === undefined) return [];
    likeliest.delete(found);
    fields.unshift(found);
  }
  return fields;
}

export function collectionsOf(world: JsonObject): Collection[] {
  // Every imported world has these two.
  const isResource = isPlainObject(world.sequences) && Array.isArray(world.requests);
  return Object.entries(world).flatMap(([name, value]) => {
    if (typeof value !== "object" || value === null || !Object.values(value).every(isPlainObject))
      return [];
    const entries = Object.entries(value) as [string, Fields][];
    const isList = Array.isArray(value);
    const known = new Set(entries.flatMap(([, row]) => Object.keys(row)));
    const common = [...known].filter((field) =>
      entries.every(([, row]) => Object.hasOwn(row, field)),
    );
    const keyFields = isList
      ? idFieldsFor(name, entries[0]?.[1] ?? {}).slice(0, 1)
      : keyFieldsOf(name, entries, common);
    const [idField, under] = [keyFields.at(-1), keyFields.slice(0, -1)];
    const rows = new Map(
      entries.map(([key, row]) => [isList && idField ? String(row[idField]) : key, { key, row }]),
    );
    return isList && entries.length > 0 && !idField
      ? []
      : [{ name, isList, rows, idField, under, isResource, known, common }];
  });
}

function idIn(
  { name, idField }: Collection,
  record: Fields,
  { field, input, isListed }: Source,
): string | undefined {
  const own = record[idField ?? idFieldsFor(name, record)[0] ?? ""];
  if (isId(own)) return String(own);
  // A record that does not say its id has the one that it was asked for by.
  const asked = field === "" && !isListed && isPlainObject(input) ? Object.values(input) : [];
  return !idField && asked.length === 1 && isId(asked[0]) ? String(asked[0]) : undefined;
}

function fitOf(
  { name, known, common }: Collection,
  record: Fields,
  { tool, field }: Source,
): number {
  const named = (words: string): boolean => squeeze(words).includes(nounOf(name));
  const isNamed = named(field) || (["", "data", "items", "results"].includes(field) && named(tool));
  // Of an empty collection, only the name is known.
  if (known.size === 0) return isNamed ? 1 : 0;
  const fields = Object.keys(record);
  const familiar = fields.filter((key) => known.has(key)).length / fields.length;
  const shown = common.filter((key) => fields.includes(key)).length / (common.length || 1);
  const fits = fields.length > 1 && familiar > LEAST_SHARE && (isNamed || shown >= LEAST_SHARE);
  return fits ? familiar + shown + Number(isNamed) : 0;
}

/** A reply seldom repeats the parents that the request named. A route may call the nearest `id`. */
function parentsOf({ under }: Collection, record: Fields, { input }: Source): Fields | undefined {
  const ids = under.map(
    (field) =>
      record[field] ??
      valueAt(input, [field]) ??
      (field === under.at(-1) ? valueAt(input, ["id"]) : undefined),
  );
  return ids.every(isId)
    ? Object.fromEntries(under.map((field, at) => [field, ids[at]]))
    : undefined;
}

/** The collection that an object of a result belongs to, and its place there. */
export function placeOf(
  collections: Collection[],
  record: Fields,
  source: Source,
): Place | undefined {
  return collections
    .flatMap((collection) => {
      const id = idIn(collection, record, source);
      const parents = parentsOf(collection, record, source);
      if (id === undefined || !parents) return [];
      const key = recordKey([...Object.values(parents), id]);
      const fit = fitOf(collection, record, source);
      return fit === 0 ? [] : [{ collection, id, key, parents, fit }];
    })
    .sort((a, b) => b.fit - a.fit || b.collection.name.length - a.collection.name.length)[0];
}
