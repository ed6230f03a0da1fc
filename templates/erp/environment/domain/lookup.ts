import { getById, toolError } from "@burn0/silo";
import type { Rows, State, Table, Tables } from "../state.js";
import { TABLE_NAMES, TABLES } from "./tables.js";

/** The rows that have each value that is given. */
export function matching<Row>(rows: Row[], values: object): Row[] {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.reduce(
    (left, [name, value]) => left.filter((row) => row[name as keyof Row] === value),
    rows,
  );
}

export function all<Name extends Table>(
  tables: Tables,
  table: Name,
  where: Partial<Rows[Name]> = {},
): Rows[Name][] {
  return matching(Object.values<Rows[Name]>(tables[table]), where);
}

/** The record with this id. If any statuses are given, it must be in one of them. */
export function find<Name extends Table>(
  tables: Tables,
  table: Name,
  id: string,
  ...statuses: (Rows[Name] extends { status: infer Status } ? Status : never)[]
): Rows[Name] {
  const row = getById<Rows[Name]>(tables[table], id, TABLES[table][1]);
  const { status, reason } = row as { status?: string; reason?: string };
  if (statuses.length > 0 && !statuses.some((allowed) => allowed === status)) {
    const why = reason ? ` (${reason})` : "";
    throw toolError(
      "invalid_state",
      `${id} is ${status}${why}; it must be ${statuses.join(" or ")}.`,
    );
  }
  return row;
}

export function requireRecord(state: State, id: string): void {
  const table = TABLE_NAMES.find((name) => id.startsWith(`${TABLES[name][0]}-`));
  if (!table) throw toolError("not_found", `No record with id ${JSON.stringify(id)}.`);
  find(state, table, id);
}

/** Refuses a value that another row already has, whatever its case. */
export function requireUnique<Row extends { id: string }>(
  rows: Row[],
  name: keyof Row & string,
  value: string | undefined,
  ownId?: string,
): void {
  const twin = rows.find(
    (row) => row.id !== ownId && String(row[name]).toLowerCase() === value?.trim().toLowerCase(),
  );
  if (twin) throw toolError("conflict", `${twin.id} already has the ${name} "${value}".`);
}
