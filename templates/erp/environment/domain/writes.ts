// Tools write through these functions, so no change misses the audit log or points at nothing.

import { toolError } from "@burn0/silo";
import type { AuditEntry } from "../records/company.js";
import type { Rows, State, Table } from "../state.js";
import { all, find, requireRecord } from "./lookup.js";
import { TABLE_NAMES, TABLES } from "./tables.js";

export function insert<Name extends Table>(
  state: State,
  table: Name,
  fields: Omit<Rows[Name], "id">,
): Rows[Name] {
  requireReferences(state, fields);
  const next = (state.sequences[table] ?? 0) + 1;
  state.sequences[table] = next;
  const id = `${TABLES[table][0]}-${String(next).padStart(3, "0")}`;
  const row = { id, ...fields } as Rows[Name];
  (state[table] as Record<string, unknown>)[id] = row;
  log(state, "created", id);
  return row;
}

/** Sets the fields that are given. One that is given as `undefined` is cleared. */
export function update<Row extends { id: string }>(
  state: State,
  row: Row,
  fields: NoInfer<Partial<Row>>,
): Row {
  const names = Object.keys(fields);
  if (names.length === 0) throw toolError("invalid_input", "Give at least one field to change.");
  requireReferences(state, fields);
  log(state, "updated", row.id, names);
  return Object.assign(row, fields);
}

/** Updates the row that has the key's values, or else inserts one. */
export function upsert<Name extends Table>(
  state: State,
  table: Name,
  key: Partial<Rows[Name]>,
  fields: Omit<Rows[Name], "id">,
): Rows[Name] {
  const [row] = all(state, table, key);
  return row ? update(state, row, fields as Partial<Rows[Name]>) : insert(state, table, fields);
}

export function remove(state: State, table: Table, id: string): { deleted: string } {
  find(state, table, id);
  delete state[table][id];
  log(state, "deleted", id);
  return { deleted: id };
}

/** Any field whose name ends in "Id" must name a record, of the right table if the name tells. */
export function requireReferences(state: State, fields: object): void {
  for (const [name, id] of Object.entries(fields)) {
    if (!name.endsWith("Id") || typeof id !== "string") continue;
    const plural = `${name.slice(0, -2)}s`.toLowerCase();
    const table = TABLE_NAMES.find((candidate) => plural.endsWith(candidate.toLowerCase()));
    if (table) find(state, table, id);
    else requireRecord(state, id);
  }
}

function log(
  state: State,
  action: AuditEntry["action"],
  recordId: string,
  fields: string[] = [],
): void {
  state.auditLog.push({
    date: state.now,
    userId: state.company.currentUserId,
    action,
    recordId,
    fields,
  });
}
