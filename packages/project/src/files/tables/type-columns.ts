import type { JsonValue } from "@burn0/silo-core";
import { isNumber, readNumber } from "./read-number.js";
import { type DecimalMark, type Reading, tableError } from "./table-options.js";

export type Column = { name: string; cells: string[] };

/** What a column's numbers say of the decimal mark: the first row that shows each thing. */
type Evidence = Partial<Record<DecimalMark | "either", number>>;

const MISSING = /^(|n\/?a|#n\/a|null|none|nan|\\N|[-–—])$/i;
const UNIT = /\s?[\p{Sc}%]\s?| \p{L}{1,3}$/u;

/** `="007"` is how exports stop a spreadsheet from reading a cell as a number. */
const asText = (cell: string): string | null => /^="([^"]*)"$/.exec(cell)?.[1] ?? (cell || null);

function evidenceIn(cells: string[]): Evidence | undefined {
  let evidence: Evidence | undefined;
  for (const [row, cell] of cells.entries()) {
    if (MISSING.test(cell.trim())) continue;
    const [point, comma] = [readNumber(cell.trim(), "point"), readNumber(cell.trim(), "comma")];
    if (point === undefined && comma === undefined) return undefined;
    evidence ??= {};
    if (point === undefined) evidence.comma ??= row;
    else if (comma === undefined) evidence.point ??= row;
    else if (point !== comma) evidence.either ??= row;
  }
  return evidence;
}

/** The mark that the file as a whole shows, for columns that do not show their own. */
function markOfFile(all: (Evidence | undefined)[]): DecimalMark | undefined {
  const shown = (["point", "comma"] as const).filter((mark) =>
    all.some((evidence) => evidence?.[mark] !== undefined),
  );
  return shown.length === 1 ? shown[0] : undefined;
}

function asWords({ name, cells }: Column, lines: number[], reading: Reading): JsonValue[] {
  if (cells.every((cell) => /^(true|false|)$/i.test(cell))) {
    return cells.map((cell) => (cell === "" ? null : cell.toLowerCase() === "true"));
  }
  const isAmount = (cell: string): boolean => isNumber(cell.replace(UNIT, ""));
  if (reading.onNote && cells.filter(isAmount).length * 2 > cells.length) {
    const row = cells.findIndex((cell) => !MISSING.test(cell) && !isNumber(cell));
    const cell = JSON.stringify(cells[row]);
    reading.onNote(
      `Kept column ${JSON.stringify(name)} as text, because of ${cell} on line ${lines[row]}.`,
    );
  }
  return cells.map(asText);
}

/** Each column's values: all numbers, all booleans or all text, with null for an empty cell. */
export function typeColumns(
  columns: Column[],
  { lines, delimiter }: { lines: number[]; delimiter: string },
  reading: Reading,
): JsonValue[][] {
  const isText = (name: string): boolean => reading.text?.includes(name) ?? false;
  const all = columns.map(({ name, cells }) => (isText(name) ? undefined : evidenceIn(cells)));
  const fileMark = reading.decimal ?? markOfFile(all);

  function markOf({ name, cells }: Column, { point, comma, either }: Evidence): DecimalMark {
    const refuse = (row: number, problem: string): never => {
      const column = JSON.stringify(name);
      const message = `"${cells[row]}" in column ${column} ${problem}, or keep the column as text with --text ${column}.`;
      throw tableError(reading, lines[row] ?? 1, message);
    };
    if (reading.decimal) {
      const other = reading.decimal === "point" ? comma : point;
      if (other === undefined) return reading.decimal;
      refuse(other, `is no number with --decimal ${reading.decimal}. Correct it`);
    }
    if (point !== undefined && comma !== undefined) {
      const earlier = cells[Math.min(point, comma)];
      refuse(Math.max(point, comma), `has another decimal mark than "${earlier}". Correct it`);
    }
    if (comma !== undefined) return "comma";
    if (point !== undefined || either === undefined) return "point";
    if (fileMark) return fileMark;
    // Programs that write a decimal comma do not put commas between cells.
    if (delimiter === "," && !cells.some((cell) => cell.includes(","))) return "point";
    const cell = cells[either]?.trim() ?? "";
    const [a, b] = [readNumber(cell, "point"), readNumber(cell, "comma")];
    return refuse(
      either,
      `could be ${a} or ${b}. Pass --decimal point for ${a} or --decimal comma for ${b}`,
    );
  }

  return columns.map((column, index) => {
    const evidence = all[index];
    if (isText(column.name)) return column.cells.map(asText);
    if (!evidence) return asWords(column, lines, reading);
    const mark = markOf(column, evidence);
    const placeholder = column.cells.find((cell) => cell !== "" && MISSING.test(cell));
    if (placeholder) {
      reading.onNote?.(`Read "${placeholder}" in column ${JSON.stringify(column.name)} as null.`);
    }
    return column.cells.map((cell) => readNumber(cell.trim(), mark) ?? null);
  });
}
