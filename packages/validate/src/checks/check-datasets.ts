import type { Finding } from "@burn0/silo-core";
import { type DatasetEntry, type EnvironmentFolder, getDataset } from "@burn0/silo-project";
import { error, findingOf } from "../finding.js";
import { describeRepeat, repeatedIds } from "./repeated-ids.js";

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
