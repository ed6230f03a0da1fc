import { plain } from "./plain.js";

export type Column = {
  align?: "right";
  minWidth?: number;
  /** Colours a cell. It is given the cell without its padding. */
  paint?: (cell: string) => string;
};

/** Aligned lines, two spaces between columns. Cells go through `plain` here. */
export function table(
  rows: readonly (readonly (string | number)[])[],
  columns: readonly Column[] = [],
): string[] {
  const cells = rows.map((row) => row.map((cell) => plain(String(cell))));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, at) => {
      widths[at] = Math.max(widths[at] ?? columns[at]?.minWidth ?? 0, cell.length);
    });
  }
  return cells.map((row) =>
    row
      .map((cell, at) => {
        const padding = " ".repeat((widths[at] ?? 0) - cell.length);
        const painted = columns[at]?.paint?.(cell) ?? cell;
        return columns[at]?.align === "right" ? padding + painted : painted + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}
