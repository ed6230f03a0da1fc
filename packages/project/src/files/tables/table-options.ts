import { SiloError } from "@burn0/silo-core";

export type DecimalMark = "point" | "comma";

export type TableOptions = {
  /** One character, or "tab". */
  delimiter?: string;
  decimal?: DecimalMark;
  /** The line of the file that names the columns, from 1. */
  headerRow?: number;
  /** Columns to keep as text. */
  text?: readonly string[];
  /** Told of each thing that was skipped, filled in or renamed. */
  onNote?: (note: string) => void;
};

/** A table being read: its options, and the name that messages give it. */
export type Reading = TableOptions & { source: string };

export function tableError({ source }: Reading, line: number, message: string): SiloError {
  return new SiloError("invalid_table", `${source}:${line}: ${message}`);
}

export function badOption(flag: string, expected: string, given: unknown): SiloError {
  return new SiloError(
    "invalid_option",
    `${flag} must be ${expected}, not ${JSON.stringify(given)}.`,
  );
}

export function checkTableOptions(options: TableOptions): TableOptions {
  const { decimal, headerRow } = options;
  const delimiter = /^(tab|\\t)$/i.test(options.delimiter ?? "") ? "\t" : options.delimiter;
  if (delimiter !== undefined && !/^[^"\r\n]$/u.test(delimiter)) {
    throw badOption("--delimiter", 'one character other than a quote, or "tab"', delimiter);
  }
  if (decimal !== undefined && !["point", "comma"].includes(decimal)) {
    throw badOption("--decimal", "point or comma", decimal);
  }
  if (headerRow !== undefined && !(Number.isInteger(headerRow) && headerRow > 0)) {
    throw badOption("--header-row", "a line number, from 1", headerRow);
  }
  return { ...options, delimiter };
}
