import { isBlank, type Row } from "./split-rows.js";
import { type Reading, tableError } from "./table-options.js";
import { headerBelowTitle, looksLikeData } from "./wide-title.js";

const SAMPLE_ROWS = 50;

const filled = (row: Row): number => row.cells.filter((cell) => cell !== "").length;

/** Titles and "Exported: today" lines are narrower than the table under them. */
function preambleLength(rows: Row[]): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = Math.max(...sample.map(filled));
  const isLabel = (row: Row): boolean => {
    const [first = ""] = row.cells;
    if (first === "" || filled(row) === width) return isBlank(row.cells);
    return filled(row) === 1 || /^#.|:$|: /.test(first);
  };
  const firstFull = sample.findIndex((row) => filled(row) === width);
  const gap = sample.slice(0, firstFull).findLastIndex((row) => isBlank(row.cells));
  const above = sample.slice(0, gap + 1);
  const isSetApart = above.every((row) => isLabel(row) || filled(row) <= Math.min(2, width - 1));
  const start = isSetApart ? gap + 1 : 0;
  const labels = sample.slice(start).findIndex((row) => !isLabel(row));
  return start + Math.max(0, labels);
}

function headerIndex(rows: Row[], reading: Reading): number {
  const start = preambleLength(rows);
  const sample = rows.slice(start, start + SAMPLE_ROWS);
  const below = headerBelowTitle(sample);
  if (!below || below.isSure) return start + (below?.at ?? 0);
  const [first = 1, later] = [sample[0]?.line, sample[below.at]?.line];
  throw tableError(
    reading,
    first,
    `This line could be a title or the column's name. Pass --header-row ${later} if it is a title, or --header-row ${first} if not.`,
  );
}

function doubtAbout(header: Row, body: Row[], isGuess: boolean): string | undefined {
  const data = header.cells.find(looksLikeData);
  if (data !== undefined) return `it holds "${data}"`;
  if (!isGuess || body.some(({ cells }) => cells.length >= filled(header))) return undefined;
  return "no row below it is as wide";
}

/** Splits the rows at the one that names the columns, and drops blank ones. */
export function findHeader(allRows: Row[], reading: Reading): { header: Row; body: Row[] } {
  const { headerRow } = reading;
  const first = allRows.findIndex((row) => !isBlank(row.cells));
  if (headerRow !== undefined && first !== 0) {
    throw tableError(reading, headerRow, `--header-row ${headerRow} points at no column names.`);
  }
  const rows = first < 0 ? [] : allRows.slice(first);
  const skipped = headerRow === undefined ? headerIndex(rows, reading) : 0;
  const [header, ...body] = rows.slice(skipped).filter((row) => !isBlank(row.cells));
  if (!header) throw tableError(reading, 1, "The file is empty. It needs a row of column names.");
  if (headerRow !== undefined) return { header, body };

  const clue = doubtAbout(header, body, skipped > 0);
  if (clue !== undefined) {
    throw tableError(
      reading,
      header.line,
      `This does not look like a row of column names: ${clue}. Add one, give its line with --header-row, or pass --delimiter tab if the file has one column.`,
    );
  }
  if (skipped > 0) {
    reading.onNote?.(`Took line ${header.line} as the header, and skipped the lines above it.`);
  }
  return { header, body };
}
