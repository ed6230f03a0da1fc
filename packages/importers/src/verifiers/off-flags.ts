import { isPlainObject, valueAt } from "@burn0/silo-core/internal";

/** The fields, such as `blocked`, that are false in most records. Nobody turns one on unasked. */
export function offFlags(rows: readonly unknown[]): string[] {
  const fields = new Set(rows.filter(isPlainObject).flatMap((row) => Object.keys(row)));
  return [...fields].filter(
    (field) => rows.filter((row) => valueAt(row, [field]) === false).length > rows.length / 2,
  );
}
