import { type JsonObject, sameJson, type ToolDefinition } from "@burn0/silo-core";
import { isPlainObject, toPointer, valueAt } from "@burn0/silo-core/internal";
import { valuesIn } from "../verifiers/value-origins.js";
import { type Collection, collectionsOf, type Place, placeOf, type Source } from "./collections.js";
import type { LoggedCall } from "./read-messages.js";

type Fields = Record<string, unknown>;
type Sighting = Place & { record: Fields };
type Addition = { op: "add"; path: string; value: unknown };

const READS =
  /^(get|list|search|find|read|look_?up|fetch|show|retrieve|query|describe|view)(?![a-z])/;

const isRead = ({
  name,
  readOnly,
  http,
}: Pick<ToolDefinition, "name" | "readOnly" | "http">): boolean =>
  readOnly ?? (http ? http.method.toUpperCase() === "GET" : READS.test(name));

function sightingsIn(value: unknown, source: Source, collections: Collection[]): Sighting[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => sightingsIn(item, { ...source, isListed: true }, collections));
  }
  if (!isPlainObject(value)) return [];
  const place = placeOf(collections, value, source);
  // A record's own fields are part of it. Any others were joined to it, and may be records too.
  const isOwn = (field: string): boolean =>
    place !== undefined && (place.collection.known.size === 0 || place.collection.known.has(field));
  const entries = Object.entries(value);
  const others = entries
    .filter(([field]) => !isOwn(field))
    .flatMap(([field, child]) => sightingsIn(child, { ...source, field }, collections));
  // A resource joins nothing, and its few examples need not show every field.
  const kept = place?.collection.isResource ? entries : entries.filter(([field]) => isOwn(field));
  const record = { ...Object.fromEntries(kept), ...place?.parents };
  return place ? [{ ...place, record }, ...others] : others;
}

function additionsFor({ collection, key, record }: Sighting): Addition[] {
  const { name, isList, isResource, rows, common } = collection;
  const found = rows.get(key);
  if (found) {
    return Object.entries(record)
      .filter(([field, value]) => !sameJson(valueAt(found.row, [field]), value))
      .map(([field, value]) => ({ op: "add", path: toPointer([name, found.key, field]), value }));
  }
  // A tool would crash on a list or table that every other record has.
  const [sample] = rows.values();
  const empties = (isResource ? [] : common).flatMap((field) => {
    const value = sample?.row[field];
    return Object.hasOwn(record, field) || typeof value !== "object" || !value
      ? []
      : [[field, Array.isArray(value) ? [] : {}]];
  });
  const value = { ...record, ...Object.fromEntries(empties) };
  return [{ op: "add", path: toPointer([name, isList ? "-" : key]), value }];
}

/**
 * The patch that gives the seed the records that a log's look-ups show. A record is taken only from
 * before the agent's first write that names it, since later it shows the agent's own doing.
 */
export function worldPatchFor(
  calls: readonly LoggedCall[],
  seed: JsonObject,
  tools: readonly ToolDefinition[],
): { patch: Addition[]; records: number } {
  const collections = collectionsOf(seed);
  const written = new Set<string>();
  const seen = new Map<string, Sighting>();
  for (const { tool, input, result } of calls) {
    if (result?.isError) continue;
    if (!isRead(tools.find(({ name }) => name === tool) ?? { name: tool })) {
      for (const value of valuesIn([input, result?.output])) written.add(String(value));
      continue;
    }
    for (const sighting of sightingsIn(result?.output, { tool, input, field: "" }, collections)) {
      if (written.has(sighting.id)) continue;
      const key = toPointer([sighting.collection.name, sighting.key]);
      const earlier = seen.get(key)?.record;
      seen.set(key, { ...sighting, record: { ...earlier, ...sighting.record, ...earlier } });
    }
  }
  const additions = [...seen.values()].map(additionsFor).filter((list) => list.length > 0);
  return { patch: additions.flat(), records: additions.length };
}
