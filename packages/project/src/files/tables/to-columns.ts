import { isNumber } from "./read-number.js";
import type { Row } from "./split-rows.js";
import { type Reading, tableError } from "./table-options.js";
import type { Column } from "./type-columns.js";

const lastFilled = (cells: string[]): number => cells.findLastIndex((cell) => cell !== "");

function assertFits({ line, cells }: Row, header: Row, width: number, reading: Reading): void {
  const needs = `the header on line ${header.line} has ${width}`;
  if (lastFilled(cells) >= width) {
    const message = `This row has ${lastFilled(cells) + 1} cells, but ${needs}. Put quotes around a cell that holds the delimiter, or pass --delimiter or --header-row.`;
    throw tableError(reading, line, message);
  }
  if (cells.length === 1 && cells[0] === "```") {
    throw tableError(reading, line, "Remove the Markdown fence around the table.");
  }
  if (cells.length === 1 && width > 1) {
    const message = `This row has 1 cell, but ${needs}. Remove it if it is a note, or put quotes around a cell that spans lines.`;
    throw tableError(reading, line, message);
  }
}

/** Stored as a record, a totals row would count everything twice. */
function assertNoTotals(last: Row | undefined, names: string[], reading: Reading): void {
  const at = last?.cells.findIndex((cell) => cell !== "") ?? -1;
  const [label = "", ...rest] = last?.cells.slice(at) ?? [];
  const name = names[at] ?? "";
  if (!last || !/^((grand )?totals?|sum):?$/i.test(label) || reading.text?.includes(name)) return;
  if (rest.length === 0 || !rest.every((cell) => cell === "" || isNumber(cell))) return;
  const message = `This looks like a row of totals. Remove it, or keep it with --text ${JSON.stringify(name)}.`;
  throw tableError(reading, last.line, message);
}

/** The cells under each column name, and the line that each row starts on. */
export function toColumns(
  header: Row,
  body: Row[],
  reading: Reading,
): { columns: Column[]; lines: number[] } {
  const names = header.cells.slice(0, lastFilled(header.cells) + 1).map((name) => name.trim());
  const repeatsHeader = ({ cells }: Row): boolean =>
    names.length > 1 && names.every((name, at) => cells[at]?.trim() === name);
  const rows = body.filter((row) => !repeatsHeader(row));
  if (rows.length < body.length) reading.onNote?.("Skipped rows that repeat the header.");
  for (const row of rows) assertFits(row, header, names.length, reading);
  assertNoTotals(rows.at(-1), names, reading);
  const short = rows.find(({ cells }) => cells.length < names.length);
  if (short) reading.onNote?.(`Filled short rows with null, the first on line ${short.line}.`);

  const columns = new Map<string, Column>();
  for (const [at, given] of names.entries()) {
    const cells = rows.map((row) => row.cells[at] ?? "");
    if (given === "" && lastFilled(cells) < 0) continue;
    const name = given || `column${at + 1}`;
    if (given === "") reading.onNote?.(`Column ${at + 1} has no name, and is stored as "${name}".`);
    if (columns.has(name)) {
      const message = `Two columns are named ${JSON.stringify(name)}. Rename one, or pass --header-row if this is not the header.`;
      throw tableError(reading, header.line, message);
    }
    columns.set(name, { name, cells });
  }
  return { columns: [...columns.values()], lines: rows.map((row) => row.line) };
}
