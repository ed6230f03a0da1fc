import { readFileSync, writeFileSync } from "node:fs";
import { cellsOf } from "./report.mjs";

const PAGE = new URL("../../docs/performance.md", import.meta.url);
const BETWEEN_MARKERS = /(?<=<!-- figures:start -->)[^]*(?=<!-- figures:end -->)/;
const HEADINGS = ["Measure", "Silo", "Baseline", "Ratio", "Target"];

/** Padded as the formatter would pad it. */
function table(rows) {
  const widths = HEADINGS.map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const line = (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  return rows.toSpliced(1, 0, rule).map(line).join("\n");
}

export function writePage({ machine, measures }) {
  const rows = measures.flatMap(({ figures }) => figures.map(cellsOf).map(Object.values));
  const blocks = [
    `Measured on ${machine}.`,
    table([HEADINGS, ...rows]),
    ...measures
      .filter(({ skipped }) => skipped)
      .map(({ name, skipped }) => `\`${name}\` was skipped: ${skipped}`),
  ];
  const page = readFileSync(PAGE, "utf8");
  if (!BETWEEN_MARKERS.test(page)) throw new Error("docs/performance.md has lost its markers.");
  writeFileSync(
    PAGE,
    page.replace(BETWEEN_MARKERS, () => `\n\n${blocks.join("\n\n")}\n\n`),
  );
}
