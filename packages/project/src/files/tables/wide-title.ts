import { isBlank, type Row } from "./split-rows.js";

const LONGEST_TITLE = 5;
const USUAL_NAME =
  /^(.*[ _])?(id|name|title|e-?mail|sku|code|date|price|amount|quantity|qty|value|phone|url)s?$/i;

/** A number or a date. Years are left out, because they often do name columns. */
export const looksLikeData = (cell: string): boolean =>
  /^[-+]?\d[\d.,/:-]*$/.test(cell) && !/^(19|20)\d\d(-\d\d)?$/.test(cell);

/**
 * A title as wide as its table, as any is above one column, has only its wording to give it away.
 * Returns the index of a later row that may be the real header.
 */
export function headerBelowTitle(rows: Row[]): { at: number; isSure: boolean } | undefined {
  const gap = rows.slice(0, LONGEST_TITLE).findIndex((row) => isBlank(row.cells));
  const afterGap = gap < 0 ? -1 : rows.findIndex((row, at) => at > gap && !isBlank(row.cells));
  for (const at of new Set([1, afterGap])) {
    const names = rows[at]?.cells ?? [];
    const body = rows.slice(at + 1).filter((row) => !isBlank(row.cells));
    if (body.length === 0 || isBlank(names) || names.some(looksLikeData)) continue;
    const under = (column: number): string[] => body.map(({ cells }) => cells[column] ?? "");
    const columns = names.map((name, column) => ({
      isNamed: USUAL_NAME.test(name) && !under(column).some((cell) => USUAL_NAME.test(cell)),
      headsData: under(column).every(looksLikeData),
    }));
    if (columns.some(({ isNamed, headsData }) => isNamed && headsData)) return { at, isSure: true };
    if (columns.length > 1) continue;
    const { isNamed, headsData } = columns[0] ?? {};
    const top = rows[0]?.cells[0] ?? "";
    if (USUAL_NAME.test(top)) return undefined;
    const isSetApart = at === afterGap && gap === 1 && rows.length - at - 1 - body.length <= 1;
    const clues = [headsData, isSetApart, /[ :]/.test(top)].filter(Boolean).length;
    if (isNamed ? clues > 0 : clues > 1) return { at, isSure: isNamed === true };
  }
  return undefined;
}
