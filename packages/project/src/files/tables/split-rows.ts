import { type CsvError, type Options, parse } from "csv-parse/sync";
import { type Reading, tableError } from "./table-options.js";

export type Row = { line: number; cells: string[] };

const DELIMITERS = ["\t", ",", ";", "|"];
const SAMPLE_ROWS = 200;
const SEPARATOR_HINT = /^"?sep=(.)"?[,;\t ]*(?=\n|$)/i;

const lineBreaks = (text: string): number =>
  text.includes("\n") ? text.split("\n").length - 1 : 0;

export const isBlank = (cells: string[]): boolean => cells.every((cell) => cell === "");

function parseCells(text: string, delimiter: string, more: Options = {}): string[][] {
  const layout = { delimiter, record_delimiter: "\n", relax_column_count: true, trim: true };
  return parse(text, { ...layout, ...more });
}

/** The number of cells that most rows have, and the share of the rows that have it. */
function shapeOf(text: string, delimiter: string): { width: number; share: number } {
  let rows: string[][];
  try {
    const lenient = { relax_quotes: true, trim: false, skip_records_with_error: true };
    rows = parseCells(text, delimiter, { ...lenient, skip_empty_lines: true, to: SAMPLE_ROWS });
  } catch {
    return { width: 1, share: 0 };
  }
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [[width, count] = [1, 0]] = [...counts]
    .filter(([cells]) => cells > 1)
    .sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  // Text with the odd ";" in it is one column, but a header that holds one is a table's.
  const isTable = count * 2 >= rows.length || (rows[0]?.length ?? 0) > 1 || width > 2;
  return { width, share: isTable ? count / rows.length : 0 };
}

function detectDelimiter(text: string, usual: string, firstLine: number, reading: Reading): string {
  const [best, next] = DELIMITERS.filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => ({ delimiter, ...shapeOf(text, delimiter) }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share || b.width - a.width);
  if (!best) return usual;
  if (best.share !== next?.share) return best.delimiter;
  // Commas are common inside cells, and tabs all but unknown.
  if (best.delimiter === "\t" || next.delimiter === "\t") return "\t";
  if (best.width > next.width) return best.delimiter;
  const [one, other] = [best.delimiter, next.delimiter];
  const message = `Both "${one}" and "${other}" could separate the columns. Pass --delimiter "${one}" or --delimiter "${other}".`;
  throw tableError(reading, firstLine, message);
}

function parseQuoted(
  text: string,
  delimiter: string,
  firstLine: number,
  reading: Reading,
): string[][] {
  for (let relaxed = false; ; relaxed = true) {
    try {
      return parseCells(text, delimiter, { relax_quotes: relaxed });
    } catch (error) {
      const { code, records } = error as CsvError;
      // A quote inside a bare cell, as in `5" nail`, can only be text.
      if (!relaxed && code === "INVALID_OPENING_QUOTE" && !text.includes('\\"')) continue;
      const to = Number(records);
      const before = to > 0 ? parseCells(text, delimiter, { relax_quotes: relaxed, to }) : [];
      const line = firstLine + before.length + lineBreaks(before.flat().join(""));
      const problem = code === "CSV_QUOTE_NOT_CLOSED" ? "is never closed" : "is out of place";
      const message = `A quote ${problem}. Put the whole cell in quotes, and write each quote inside it as "".`;
      throw tableError(reading, line, message);
    }
  }
}

/** Comments above the header go before parsing, because they may hold stray quotes. */
function blankComments(text: string, reading: Reading): string {
  const comments = /^\n*(?:# .*\n+)+/.exec(text)?.[0];
  if (comments === undefined) return text;
  const rest = text.slice(comments.length);
  const [last, next] = [comments.trimEnd().split("\n").at(-1) ?? "", rest.split("\n", 1)[0] ?? ""];
  // "# of seats,name" is a header: it has as many cells as the line below.
  const isHeader = DELIMITERS.some(
    (mark) => last.includes(mark) && last.split(mark).length === next.split(mark).length,
  );
  if (isHeader) return text;
  reading.onNote?.(`Skipped the comment above line ${lineBreaks(comments) + 1}.`);
  return "\n".repeat(lineBreaks(comments)) + rest;
}

/** The rows of a table from `headerRow` on, blank ones included, and what separates their cells. */
export function splitRows(
  content: string,
  usual: string,
  reading: Reading,
): { rows: Row[]; delimiter: string } {
  // oxlint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl-Z
  let text = content.replace(/\r\n?/g, "\n").replace(/\x1a\n?$/, "");
  const hint = SEPARATOR_HINT.exec(text);
  if (hint) text = text.slice(hint[0].length);
  let line = reading.headerRow ?? 1;
  if (line > 1)
    text = text
      .split("\n")
      .slice(line - 1)
      .join("\n");
  if (reading.headerRow === undefined) text = blankComments(text, reading);
  const delimiter = reading.delimiter ?? hint?.[1] ?? detectDelimiter(text, usual, line, reading);
  const rows = parseQuoted(text, delimiter, line, reading).map((cells) => {
    const row = { line, cells };
    line = cells.reduce((sum, cell) => sum + lineBreaks(cell), line + 1);
    return row;
  });
  return { rows, delimiter };
}
