import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "@burn0/silo-core";
import { isPlainObject } from "@burn0/silo-core/internal";
import { type DatasetEntry, type EnvironmentFolder, getDataset } from "@burn0/silo-project";
import { error, findingOf } from "../finding.js";
import { sampleRows } from "../types/sample-rows.js";
import type { Source } from "./read-sources.js";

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

export type DatasetReview = {
  findings: Finding[];
  repeatedIds: string[];
  /** What the compiler is shown in place of each large dataset, by its real path. */
  samples: Map<string, string>;
};

/** The compiler takes seconds, and a hundred times the memory, for each megabyte of JSON. */
export const isLarge = ({ bytes }: DatasetEntry): boolean => bytes > 1024 * 1024;

const wordsIn = (sources: Source[]): Set<string> =>
  new Set(sources.flatMap(({ text, strings }) => [...strings, ...(text.match(/[\w$]+/g) ?? [])]));

export function checkDatasets(
  folder: EnvironmentFolder,
  datasets: DatasetEntry[],
  sources: Source[],
): DatasetReview {
  const review: DatasetReview = { findings: [], repeatedIds: [], samples: new Map() };
  for (const dataset of datasets) {
    const { name, path } = dataset;
    try {
      const value = getDataset(folder, name);
      if (isLarge(dataset)) {
        const sample = JSON.stringify(sampleRows(value, wordsIn(sources)));
        review.samples.set(realpathSync.native(join(folder.dir, path)), sample);
      }
      for (const repeat of repeatedIds(value)) {
        review.findings.push(error("duplicate_id", describeRepeat(path, repeat)));
        review.repeatedIds.push(repeat.id);
      }
    } catch (thrown) {
      review.findings.push(findingOf(thrown));
    }
  }
  return review;
}
