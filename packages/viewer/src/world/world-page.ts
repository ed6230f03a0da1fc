// Also bundled into the page, where a report browses its own worlds: nothing here may need Node.
import {
  applyPatch,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
  sameJson,
} from "@burn0/silo-core";
import { draftOf, isPlainObject } from "@burn0/silo-core/internal";
import { mentions } from "../mentions.js";
import { paged } from "../paged.js";
import type { FieldDiff, History, Paged, Query, RecordDiff } from "../views/shapes.js";
import { fieldDiffs, type RecordPart, recordParts } from "./row-changes.js";
import { type Table, tablesOf } from "./tables-of.js";

const ROWS = 25;
const COLUMNS = 40;
const CELL = 120;
const FIELDS = 50;

type Mark = RecordDiff["kind"];
type Row = { id: string; value: JsonValue; before?: JsonValue; mark?: Mark };
type Listed = { name: string; rows: Row[]; found: Row[]; changed: number };

export type WorldRow = {
  id: string;
  mark?: Mark;
  cells: { text: string; isChanged: boolean }[];
  /** How it differs from the seed. `more` counts the fields that only the opened record lists. */
  fields: FieldDiff[];
  more: number;
};

export type WorldPage = {
  /** `found` is there during a search. `note` tells of a change that is in no one row. */
  tables: { name: string; size: number; changed: number; found?: number; note?: string }[];
  table?: string;
  columns: string[];
  /** How many more columns there are, which only an opened record shows. */
  moreColumns?: number;
  rows: Paged<WorldRow>;
  /** The whole of the row that `query.row` names. */
  record?: { mark?: Mark; parts: RecordPart[]; fields: FieldDiff[] };
};

/** Rows that differ from the seed come first. */
function rowsOf(now: Table = new Map(), seed: Table = new Map()): Row[] {
  const rows = [...now].map(([id, value]): Row => {
    const before = seed.get(id);
    if (before === undefined) return { id, value, mark: "added" };
    const isSame = before === value || sameJson(before, value);
    return isSame ? { id, value } : { id, value, before, mark: "changed" };
  });
  for (const [id, value] of seed) if (!now.has(id)) rows.push({ id, value, mark: "removed" });
  return rows.sort((a, b) => Number(!a.mark) - Number(!b.mark));
}

function noteOn(
  now: Table | undefined,
  seed: Table | undefined,
  isList: boolean,
): string | undefined {
  if (!now || !seed) return now ? "This table is new." : "This table was removed.";
  if (!isList) return undefined;
  const kept = [...seed.keys()].filter((id) => now.has(id));
  const isMoved = [...now.keys()].filter((id) => seed.has(id)).some((id, at) => id !== kept[at]);
  return isMoved ? "The rows of this list are in another order than in the seed." : undefined;
}

const fieldsOf = (value: JsonValue): Map<string, JsonValue> =>
  new Map(isPlainObject(value) ? Object.entries(value) : [["value", value]]);

function changedColumns({ value, before }: Row): Set<string> {
  if (before === undefined) return new Set();
  const [now, old] = [fieldsOf(value), fieldsOf(before)];
  const names = [...now.keys(), ...old.keys()];
  return new Set(names.filter((name) => !sameJson(now.get(name), old.get(name))));
}

/** The columns in which a row changed come first, so that they are on the screen. */
function columnsOf(rows: Row[]): string[] {
  const names = rows.flatMap(({ id, value }) =>
    [...fieldsOf(value)].flatMap(([name, held]) => (name === "id" && held === id ? [] : name)),
  );
  const changed = rows.flatMap((row) => [...changedColumns(row)]);
  return [...new Set([...changed, ...names])];
}

function cellText(value: JsonValue | undefined): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return text.length > CELL ? `${text.slice(0, CELL)}…` : text;
}

function drawn(row: Row, columns: string[]): WorldRow {
  const { id, mark, value, before } = row;
  const [now, changed] = [fieldsOf(value), changedColumns(row)];
  const cells = columns.map((name) => ({
    text: cellText(now.get(name)),
    isChanged: changed.has(name),
  }));
  const fields = before === undefined ? [] : fieldDiffs(before, value, 2 * CELL);
  return {
    id,
    mark,
    cells,
    fields: fields.slice(0, FIELDS),
    more: Math.max(fields.length - FIELDS, 0),
  };
}

function recordOf(row: Row): WorldPage["record"] {
  const { mark, value, before = value } = row;
  const parts = recordParts(value, before, changedColumns(row));
  return { mark, parts, fields: fieldDiffs(before, value, 4000) };
}

/** A search goes to a table that has what is sought, unless the user has chosen one since. */
function chosenOf(all: Listed[], { table, q, stay }: Query): Listed | undefined {
  const named = all.find(({ name }) => name === table);
  if (named && (stay || !q?.trim() || named.found.length > 0)) return named;
  const id = q?.trim().toLowerCase();
  const having = id ? all.filter(({ found }) => found.length > 0) : all;
  return (
    (id
      ? having.find(({ found }) => found.some((row) => row.id.toLowerCase() === id))
      : undefined) ??
    having.find(({ changed }) => changed) ??
    having[0] ??
    named ??
    all[0]
  );
}

function worldAfter(seed: JsonObject, patch: PatchOperation[]): JsonObject {
  const draft = draftOf(seed);
  for (const operation of patch) {
    draft.prepare(operation);
    applyPatch(draft.world, [operation]);
  }
  return draft.world;
}

/** One page of one table, after `query.step` of the patches. The default is after all of them. */
export function worldPageAt(seed: JsonObject, steps: PatchOperation[][], query: Query): WorldPage {
  const step = /^\d+$/.test(query.step ?? "") ? Number(query.step) : steps.length;
  const world = worldAfter(seed, steps.slice(0, step).flat());
  const [before, after] = [tablesOf(seed), tablesOf(world)];
  const isSearch = Boolean(query.q?.trim());
  const isSought = mentions(query.q);
  const names = new Set([...after.keys(), ...before.keys()]);
  const all = [...names].map((name): Listed => {
    const rows = rowsOf(after.get(name), before.get(name));
    const found = isSearch
      ? rows.filter(({ id, value }) => isSought(id, JSON.stringify(value)))
      : rows;
    return { name, rows, found, changed: rows.filter(({ mark }) => mark).length };
  });
  const chosen = chosenOf(all, query);
  const page = paged(chosen?.found ?? [], ROWS, query.page);
  const allColumns = columnsOf(page.items);
  const columns = allColumns.slice(0, COLUMNS);
  const opened = chosen?.rows.find(({ id }) => id === query.row);
  // A table that a later step makes stays chosen while the slider goes back.
  const isAbsent = Boolean(query.stay && query.table && !names.has(query.table));
  return {
    tables: all.map(({ name, changed, found }) => ({
      name,
      size: after.get(name)?.size ?? 0,
      changed,
      found: isSearch ? found.length : undefined,
      note: noteOn(
        after.get(name),
        before.get(name),
        Array.isArray(world[name]) && world[name] !== seed[name],
      ),
    })),
    ...(isAbsent
      ? { table: query.table, columns: [], rows: paged([], ROWS) }
      : {
          table: chosen?.name,
          columns,
          moreColumns: allColumns.length - columns.length,
          rows: { ...page, items: page.items.map((row) => drawn(row, columns)) },
          record: opened && recordOf(opened),
        }),
  };
}

/** The same for a run, which starts from the shared seed and a patch of its own. */
export const runWorldPage = (base: JsonObject, run: History, query: Query): WorldPage =>
  worldPageAt(worldAfter(base, run.seedPatch), run.moments, query);
