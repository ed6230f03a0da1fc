import type { JsonObject } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";

type Fields = Record<string, unknown>;

/** A top-level list or table of records, and what its records look like. */
export type Collection = {
  name: string;
  isList: boolean;
  /** Each record with its place, by id. */
  rows: Map<string, { key: string; row: Fields }>;
  /** The field that holds the id. Records under keys need none. */
  idField: string | undefined;
  /** Every field that some record has. */
  known: Set<string>;
  /** Those that every record has. */
  common: string[];
};

/** Where a record was found: in which tool's result, under which field, for which input. */
export type Source = { tool: string; field: string; input: unknown };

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

export function collectionsOf(world: JsonObject): Collection[] {
  return Object.entries(world).flatMap(([name, value]) => {
    if (typeof value !== "object" || value === null || !Object.values(value).every(isPlainObject))
      return [];
    const entries = Object.entries(value) as [string, Fields][];
    const isList = Array.isArray(value);
    const known = new Set(entries.flatMap(([, row]) => Object.keys(row)));
    const common = [...known].filter((field) =>
      entries.every(([, row]) => Object.hasOwn(row, field)),
    );
    const idField = isList
      ? idFieldsFor(name, entries[0]?.[1] ?? {})[0]
      : common.find((field) =>
          entries.every(([key, row]) => isId(row[field]) && String(row[field]) === key),
        );
    const rows = new Map(
      entries.map(([key, row]) => [idField ? String(row[idField]) : key, { key, row }]),
    );
    return isList && entries.length > 0 && !idField
      ? []
      : [{ name, isList, rows, idField, known, common }];
  });
}

function idIn(
  { name, idField }: Collection,
  record: Fields,
  { field, input }: Source,
): string | undefined {
  const own = record[idField ?? idFieldsFor(name, record)[0] ?? ""];
  if (isId(own)) return String(own);
  // A record that does not say its id has the one that it was asked for by.
  const asked = field === "" && isPlainObject(input) ? Object.values(input) : [];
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

/** The collection that an object of a result belongs to, and its id there. */
export function placeOf(
  collections: Collection[],
  record: Fields,
  source: Source,
): { collection: Collection; id: string } | undefined {
  return collections
    .flatMap((collection) => {
      const id = idIn(collection, record, source);
      const fit = id === undefined ? 0 : fitOf(collection, record, source);
      return id === undefined || fit === 0 ? [] : [{ collection, id, fit }];
    })
    .sort((a, b) => b.fit - a.fit || b.collection.name.length - a.collection.name.length)[0];
}
