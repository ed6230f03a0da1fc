import { type JsonObject, SiloError } from "@burn0/silo-core";
import { didYouMean } from "@burn0/silo-core/internal";
import { findHeader } from "./find-header.js";
import { splitRows } from "./split-rows.js";
import type { Reading } from "./table-options.js";
import { toColumns } from "./to-columns.js";
import { typeColumns } from "./type-columns.js";

/** Delimited text as one object a row. `usual` is the delimiter that its file type suggests. */
export function readTable(text: string, usual: string, reading: Reading): JsonObject[] {
  const { rows, delimiter } = splitRows(text, usual, reading);
  const { header, body } = findHeader(rows, reading);
  const { columns, lines } = toColumns(header, body, reading);
  const names = columns.map(({ name }) => name);
  const unknown = reading.text?.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names) || ` It has ${JSON.stringify(names)}.`;
    const message = `--text names ${JSON.stringify(unknown)}, but ${reading.source} has no such column.${hint}`;
    throw new SiloError("invalid_option", message);
  }
  const values = typeColumns(columns, { lines, delimiter }, reading);
  // Unlike assignment, fromEntries keeps a column named __proto__.
  return lines.map((_, row) =>
    Object.fromEntries(names.map((name, at) => [name, values[at]?.[row] ?? null])),
  );
}
