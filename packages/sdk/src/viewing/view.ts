import { resolve } from "node:path";
import { Readable } from "node:stream";
import { SiloError } from "@burn0/silo-core";
import { addressesEntry } from "@burn0/silo-server/internal";
import {
  type HtmlReport,
  htmlReportOf,
  startViewer as start,
  type ViewerOptions,
  type ViewerServer,
} from "@burn0/silo-viewer";
import { writeToFile } from "../export/write-text.js";
import type { ProjectContext } from "../project-context.js";

export const startViewer = (
  root: string,
  options: ViewerOptions | undefined,
  cwd: string,
): Promise<ViewerServer> => start(root, options, cwd, addressesEntry());

export type ReportOptions = {
  /** The file to write. The default is `<id>.html`. */
  out?: string;
};

export type WrittenReport = Omit<HtmlReport, "html"> & { path: string; bytes: number };

export async function writeReport(
  { root, cwd }: ProjectContext,
  id: string,
  { out }: ReportOptions = {},
): Promise<WrittenReport> {
  if (out !== undefined && (typeof out !== "string" || out === "")) {
    throw new SiloError("invalid_option", "out must name a file, such as report.html.");
  }
  const { html, ...report } = htmlReportOf(root, id);
  const path = resolve(cwd, out ?? `${report.id}.html`);
  await writeToFile(Readable.from([html]), path);
  return { ...report, path, bytes: Buffer.byteLength(html) };
}
