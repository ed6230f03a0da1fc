// Every tool writes through these three functions, so no change can miss the audit log.

import { sameJson, toolError } from "@burn0/silo";
import type { AuditEntry } from "./records.js";
import type { State } from "./state.js";

export function insert<Row extends { id: string }>(
  state: State,
  collection: Record<string, Row>,
  prefix: string,
  fields: NoInfer<Omit<Row, "id">>,
): Row {
  let id = nextId(state, prefix);
  // Rows added to data/ by hand may have run ahead of sequences.json.
  while (Object.hasOwn(collection, id)) id = nextId(state, prefix);
  const row = { id, ...fields } as Row;
  collection[id] = row;
  audit(state, "created", id);
  return row;
}

/** Sets the fields that are given, and logs those whose value is new. */
export function update<Row extends { id: string }>(
  state: State,
  row: Row,
  fields: NoInfer<Partial<Row>>,
): Row {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (given.length === 0) throw toolError("invalid_input", "Give at least one field to change.");
  const changes = given
    .map(([field, to]) => ({ field, from: row[field as keyof Row], to }))
    .filter(({ from, to }) => !sameJson(from, to));
  if (changes.length > 0) audit(state, "updated", row.id, structuredClone(changes));
  return Object.assign(row, Object.fromEntries(given));
}

export function remove(
  state: State,
  collection: Record<string, unknown>,
  id: string,
): { deleted: string } {
  delete collection[id];
  audit(state, "deleted", id);
  return { deleted: id };
}

function audit(
  state: State,
  action: AuditEntry["action"],
  recordId: string,
  changes: AuditEntry["changes"] = [],
): void {
  state.auditLog.push({ id: nextId(state, "AUD"), at: state.now, action, recordId, changes });
}

function nextId(state: State, prefix: string): string {
  const next = (state.sequences[prefix] ?? 0) + 1;
  state.sequences[prefix] = next;
  return `${prefix}-${String(next).padStart(3, "0")}`;
}
