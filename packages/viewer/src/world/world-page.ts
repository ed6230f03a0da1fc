// Also bundled into the page, where a report browses its own worlds: nothing here may need Node.
import {
  applyPatch,
  type JsonObject,
  type JsonValue,
  type PatchOperation,
  sameJson,
} from "@burn0/silo-core";
import { draftOf, isPlainObject } from "@burn0/silo-core/internal";
import { paged } from "../paged.js";
import type { Paged, Query, RecordDiff } from "../views/shapes.js";
import { type Table, tablesOf } from "./tables-of.js";

const ROWS = 25;
const COLUMNS = 40;
const CELL = 120;

type Mark = RecordDiff["kind"];
type Row = { id: string; value: JsonValue; before?: JsonValue; mark?: Mark };

export type WorldPage = {
  tables: { name: string; size: number; changed: number }[];
  table?: string;
  columns: string[];
  /** `was` is there for a cell that differs from the seed. */
  rows: Paged<{ id: string; mark?: Mark; cells: { text: string; was?: string }[] }>;
  /** The whole of the row that `query.row` names. */
  record?: string;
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

const fieldsOf = (value: JsonValue): Map<string, JsonValue> =>
  new Map(isPlainObject(value) ? Object.entries(value) : [["value", value]]);

function cellText(value: JsonValue | undefined): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return text.length > CELL ? `${text.slice(0, CELL)}…` : text;
}

function cellsOf({ value, before }: Row, columns: string[]): { text: string; was?: string }[] {
  const now = fieldsOf(value);
  const old = before === undefined ? now : fieldsOf(before);
  return columns.map((column) => {
    const [to, from] = [now.get(column), old.get(column)];
    return { text: cellText(to), was: sameJson(to, from) ? undefined : cellText(from) };
  });
}

function worldAfter(seed: JsonObject, patch: PatchOperation[]): JsonObject {
  const draft = draftOf(seed);
  for (const operation of patch) {
    draft.prepare(operation);
    applyPatch(draft.world, [operation]);
  }
  return draft.world;
}

/** One page of one table, after `query.step` calls. The default is after all of them. */
export function worldPageAt(seed: JsonObject, steps: PatchOperation[][], query: Query): WorldPage {
  const step = /^\d+$/.test(query.step ?? "") ? Number(query.step) : steps.length;
  const [before, after] = [tablesOf(seed), tablesOf(worldAfter(seed, steps.slice(0, step).flat()))];
  const all = [...new Set([...after.keys(), ...before.keys()])].map((name) => {
    const rows = rowsOf(after.get(name), before.get(name));
    const changed = rows.filter(({ mark }) => mark).length;
    return { name, rows, size: after.get(name)?.size ?? 0, changed };
  });
  const chosen =
    all.find(({ name }) => name === query.table) ?? all.find(({ changed }) => changed) ?? all[0];
  const sought = query.q?.toLowerCase();
  const matches = ({ id, value }: Row): boolean =>
    !sought || `${id} ${JSON.stringify(value)}`.toLowerCase().includes(sought);
  const page = paged(chosen?.rows.filter(matches) ?? [], ROWS, query.page);
  const names = page.items.flatMap(({ id, value }) =>
    [...fieldsOf(value)].flatMap(([name, held]) => (name === "id" && held === id ? [] : name)),
  );
  const columns = [...new Set(names)].slice(0, COLUMNS);
  const items = page.items.map((row) => ({
    id: row.id,
    mark: row.mark,
    cells: cellsOf(row, columns),
  }));
  const opened = chosen?.rows.find(({ id }) => id === query.row);
  return {
    tables: all.map(({ name, size, changed }) => ({ name, size, changed })),
    table: chosen?.name,
    columns,
    rows: { ...page, items },
    record: opened && JSON.stringify(opened.value, null, 2),
  };
}
