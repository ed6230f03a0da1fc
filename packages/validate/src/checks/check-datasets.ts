import type { Finding } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { type DatasetEntry, type EnvironmentFolder, getDataset } from "@burn0/silo-project";
import { error, findingOf } from "../finding.js";

/** `field` is "" when the value itself is the list. Rows count from 1. */
export type RepeatedId = { field: string; id: string; rows: [number, number]; more: number };

function repeatIn(field: string, rows: unknown): RepeatedId[] {
  if (!Array.isArray(rows)) return [];
  const firstRows = new Map<string, number>();
  let found: RepeatedId | undefined;
  rows.forEach((row: unknown, index) => {
    if (!isPlainObject(row) || (typeof row.id !== "string" && typeof row.id !== "number")) return;
    const id = String(row.id);
    const first = firstRows.get(id);
    if (first === undefined) firstRows.set(id, index + 1);
    else if (found) found.more++;
    else found = { field, id, rows: [first, index + 1], more: 0 };
  });
  return found ? [found] : [];
}

/** The first repeated id in a list of rows, or in each list that an object holds. */
export function repeatedIds(value: unknown): RepeatedId[] {
  if (!isPlainObject(value)) return repeatIn("", value);
  return Object.entries(value).flatMap(([field, rows]) => repeatIn(field, rows));
}

export function describeRepeat(where: string, { field, id, rows, more }: RepeatedId): string {
  const list = field === "" ? where : `${JSON.stringify(field)} in ${where}`;
  const rest =
    more === 0 ? "" : ` ${more} more ${more === 1 ? "row repeats" : "rows repeat"} an id.`;
  return `Rows ${rows[0]} and ${rows[1]} of ${list} share the id ${JSON.stringify(id)}.${rest}`;
}

export type DatasetReview = { findings: Finding[]; repeatedIds: string[] };

export function checkDatasets(folder: EnvironmentFolder, datasets: DatasetEntry[]): DatasetReview {
  const review: DatasetReview = { findings: [], repeatedIds: [] };
  for (const { name, path } of datasets) {
    try {
      for (const repeat of repeatedIds(getDataset(folder, name))) {
        review.findings.push(error("duplicate_id", describeRepeat(path, repeat)));
        review.repeatedIds.push(repeat.id);
      }
    } catch (thrown) {
      review.findings.push(findingOf(thrown));
    }
  }
  return review;
}
