import { SiloError } from "../errors/silo-error.js";
import { toolError } from "../errors/tool-error.js";
import { setOwn } from "../json/json-value.js";

/** Turns rows into a record keyed by `id`. A missing or repeated id is an error. */
export function indexById<Row extends { id: string | number }>(
  rows: readonly Row[],
): Record<string, Row> {
  if (!Array.isArray(rows as unknown)) {
    throw new SiloError("invalid_rows", "indexById takes an array of rows.");
  }
  const index: Record<string, Row> = {};
  rows.forEach((row, position) => {
    const id: unknown = (row as Row | null)?.id;
    if ((typeof id !== "string" || id === "") && typeof id !== "number") {
      throw new SiloError("missing_id", `Row ${position + 1} has no "id".`);
    }
    if (Object.hasOwn(index, id)) {
      const first = rows.findIndex((other) => String(other.id) === String(id));
      throw new SiloError(
        "duplicate_id",
        `Rows ${first + 1} and ${position + 1} share the id ${JSON.stringify(id)}.`,
      );
    }
    setOwn(index, String(id), row);
  });
  return index;
}

/** The record with this id, or a `not_found` refusal that says what `kind` was looked for. */
export function getById<Row>(records: Record<string, Row>, id: string, kind = "record"): Row {
  if (!Object.hasOwn(records, id)) {
    throw toolError("not_found", `No ${kind} with id ${JSON.stringify(id)}.`);
  }
  return records[id] as Row;
}
