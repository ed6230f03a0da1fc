import { isPlainObject } from "@burn0/silo-core/internal";
import type { Path } from "../leaves.js";

export type Row = { key: string; id: string; fields: Record<string, unknown> };
export type Collection = { name: string; path: Path; keyed: boolean; rows: Row[] };

const DEEPEST = 3;

const hasScalar = (fields: object): boolean =>
  Object.values(fields).some((value) => typeof value !== "object");

export function rowOf(key: string, fields: Row["fields"], keyed: boolean): Row {
  const { id } = fields;
  const hasId = !keyed && (typeof id === "string" || typeof id === "number");
  return { key, id: hasId ? String(id) : key, fields };
}

/** The lists and maps of records in a world, including those grouped under a plain object. */
export function findCollections(value: unknown, path: Path = []): Collection[] {
  if (typeof value !== "object" || value === null || path.length > DEEPEST) return [];
  const entries = Object.entries(value) as [string, unknown][];
  const keyed = !Array.isArray(value);
  const holdsRecords = entries.every(([, row]) => isPlainObject(row) && (!keyed || hasScalar(row)));
  if (path.length === 0 || !holdsRecords) {
    return keyed ? entries.flatMap(([key, child]) => findCollections(child, [...path, key])) : [];
  }
  const rows = (entries as [string, Row["fields"]][]).map(([key, row]) => rowOf(key, row, keyed));
  return [{ name: path.join("."), path, keyed, rows }];
}

export const startsWith = (path: Path, prefix: Path): boolean =>
  prefix.every((key, at) => path[at] === key);
