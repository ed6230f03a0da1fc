import { extname } from "node:path";
import { type JsonValue, SiloError } from "@burn0/silo-core";
import { decodeText } from "./disk/decode-text.js";
import { readBytes } from "./disk/read-file.js";
import { parseJson, parseJsonLines, tryParseJson } from "./json/parse-json.js";
import { badOption, checkTableOptions, type TableOptions } from "./tables/table-options.js";

const FORMATS = ["json", "jsonl", "csv", "tsv"] as const;

export type DatasetFormat = (typeof FORMATS)[number];

/** Each option settles what is otherwise worked out from the file. */
export type DatasetFileOptions = TableOptions & { format?: DatasetFormat; encoding?: string };

const isJson = (text: string): boolean => tryParseJson(text) !== undefined;

/** Database exports often put one object on each line of a file named .json. */
function hasObjectPerLine(text: string): boolean {
  const firstLine = /^\s*(\{.*\})[ \t]*[\r\n]\s*\{/.exec(text)?.[1];
  return firstLine !== undefined && isJson(firstLine);
}

function detectFormat(path: string, text: string): DatasetFormat {
  const extension = extname(path).slice(1).toLowerCase();
  if (extension === "csv" || extension === "tsv") return extension;
  if (extension === "jsonl" || extension === "ndjson") {
    return /^\s*\[\s*\{/.test(text) && isJson(text) ? "json" : "jsonl";
  }
  if (extension === "json" || /^\s*[[{]/.test(text)) {
    return hasObjectPerLine(text) ? "jsonl" : "json";
  }
  if (["", "txt", "tab", "psv", "dat"].includes(extension)) return "csv";
  throw new SiloError(
    "unknown_format",
    `Cannot tell the format of ${path}. If it is JSON, JSON Lines, CSV or TSV, pass --format ${FORMATS.join("|")}.`,
  );
}

function assertNoTableOptions(path: string, options: TableOptions): void {
  const { delimiter, decimal, headerRow, text } = options;
  const given = { delimiter, decimal, "header-row": headerRow, text: text?.[0] };
  const flag = Object.entries(given).find(([, value]) => value !== undefined)?.[0];
  if (flag === undefined) return;
  const message = `--${flag} is for CSV and TSV, but ${path} is read as JSON. Leave it out, or pass --format csv.`;
  throw new SiloError("invalid_option", message);
}

/** The dataset in a JSON, JSON Lines, CSV or TSV file. All but JSON give a list of rows. */
export async function readDatasetFile(
  path: string,
  options: DatasetFileOptions = {},
): Promise<JsonValue> {
  if (options.format !== undefined && !FORMATS.includes(options.format)) {
    throw badOption("--format", `one of ${FORMATS.join(", ")}`, options.format);
  }
  const table = checkTableOptions(options);
  const text = decodeText(readBytes(path), { source: path, encoding: options.encoding });
  const format = options.format ?? detectFormat(path, text);
  if (format === "csv" || format === "tsv") {
    const { readTable } = await import("./tables/read-table.js");
    return readTable(text, format === "csv" ? "," : "\t", { ...table, source: path });
  }
  assertNoTableOptions(path, table);
  // A failed export leaves an empty file, which must not replace a dataset with no rows.
  return format === "json" || text.trim() === ""
    ? parseJson(text, path)
    : parseJsonLines(text, path);
}
