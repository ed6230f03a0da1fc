import type { JsonObject, JsonValue } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";

export type Table = Map<string, JsonValue>;

/** Holds whatever at the top of a world is not a collection. */
export const LOOSE = "(other fields)";

function tableOf(value: JsonValue): Table | undefined {
  if (Array.isArray(value)) {
    const ids = value.map((item) => (isPlainObject(item) ? item.id : undefined));
    const keys = ids.map((id) => (typeof id === "string" || typeof id === "number" ? `${id}` : ""));
    const isKeyed = !keys.includes("") && new Set(keys).size === keys.length;
    return new Map(value.map((item, at) => [isKeyed ? (keys[at] ?? "") : `${at}`, item]));
  }
  return isPlainObject(value) ? new Map(Object.entries(value)) : undefined;
}

export function tablesOf(world: JsonObject): Map<string, Table> {
  const tables = new Map<string, Table>();
  const loose: Table = new Map();
  for (const [name, value] of Object.entries(world)) {
    const table = tableOf(value);
    if (table) tables.set(name, table);
    else loose.set(name, value);
  }
  return loose.size > 0 ? tables.set(LOOSE, loose) : tables;
}
