import { resolve } from "node:path";
import { SiloError } from "@burn0/silo-core";
import { type ExportFormat, type ExportReport, exportText, selectRuns } from "@burn0/silo-eval";
import { plannedOf, EXPORT_FORMATS } from "@burn0/silo-eval/internal";
import type { ProjectContext } from "../project-context.js";
import { idleRewardsOf } from "./idle-rewards-of.js";
import { writeToFile, writeToStream } from "./write-text.js";

export type ExportOptions = {
  format: ExportFormat;
  /** A file's path, or a stream, which is left open. */
  out: string | NodeJS.WritableStream;
  /** Writes one JSON array in place of CSV or JSON Lines. */
  array?: boolean;
  signal?: AbortSignal;
};

export async function exportRuns(
  { root, cwd }: ProjectContext,
  id: string,
  { format, out, array = false, signal }: ExportOptions,
): Promise<ExportReport> {
  if (!EXPORT_FORMATS.includes(format)) {
    throw new SiloError("invalid_option", `format must be one of ${EXPORT_FORMATS.join(", ")}.`);
  }
  if (!out) throw new SiloError("invalid_option", "out must be a file's path or a stream.");
  const selection = selectRuns(root, id);
  const runs = selection.runs.length;
  const report: ExportReport = {
    id: selection.id,
    format,
    runs,
    exported: 0,
    problems: [],
    warnings: [],
  };
  const idleRewards =
    format === "rl" ? await idleRewardsOf({ root, cwd }, selection, signal) : new Map();
  const text = exportText({ root, selection, idleRewards, report }, array);
  await (typeof out === "string"
    ? writeToFile(text, resolve(cwd, out), signal)
    : writeToStream(text, out, signal));
  const { record } = selection;
  const planned = record ? plannedOf(record) : runs;
  if (runs < planned)
    report.warnings.push(`The eval is unfinished: ${runs} of ${planned} rollouts ran.`);
  if ((format === "sft" || format === "trl") && report.exported + report.problems.length === 0) {
    report.warnings.push("No run passed, so the export is empty.");
  }
  return report;
}
