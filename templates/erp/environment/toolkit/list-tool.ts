import { integer, object, type Schema, type SiloTool, string } from "@burn0/silo";
import { matching } from "../domain/lookup.js";
import { requireReferences } from "../domain/writes.js";
import type { State } from "../state.js";
import { field } from "./fields.js";
import { readTool } from "./read-tools.js";

export type Page<Row> = { rows: Row[]; total: number; nextOffset?: number };

type Search = { query?: string; from?: string; to?: string; limit?: number; offset?: number };

const PAGE_SIZE = 25;
const PAGING = {
  query: string(
    "Only those that hold this text anywhere, in any case, such as a name or an item's id",
  ),
  limit: integer(`How many to return; ${PAGE_SIZE} unless given`, { minimum: 1, maximum: 100 }),
  offset: integer("How many to skip: the nextOffset of the page before", { minimum: 0 }),
};
const DATES = { from: field.date("The earliest date"), to: field.date("The latest date") };

/** Declares a list. Each filter is a field of its rows, and `dated` adds a range on `date`. */
export function listTool<Row extends object>({
  filters,
  dated,
  rows,
  ...named
}: {
  name: string;
  description: string;
  /** Is handed the filters so that it can, if it likes, skip deriving figures for other rows. */
  rows: (state: State, where: object) => Row[];
  filters?: { [Name in keyof NoInfer<Row>]?: Schema<unknown> };
  dated?: true;
}): SiloTool<State> {
  return readTool({
    ...named,
    inputSchema: object({}, { ...filters, ...(dated && DATES), ...PAGING }) as Schema<Search>,
    run(
      state,
      { query = "", from = "", to = "9999", limit = PAGE_SIZE, offset = 0, ...values },
    ): Page<Row> {
      // An empty list would hide a mistyped id.
      requireReferences(state, values);
      const found = matching(rows(state, values), values).filter((row) => {
        const { date = from } = row as { date?: string };
        return date >= from && date <= to && holdsText(row, query.trim().toLowerCase());
      });
      const end = offset + limit;
      return {
        rows: found.slice(offset, end),
        total: found.length,
        ...(end < found.length && { nextOffset: end }),
      };
    },
  });
}

function holdsText(value: unknown, text: string): boolean {
  if (typeof value === "string") return value.toLowerCase().includes(text);
  return (
    typeof value === "object" &&
    value !== null &&
    Object.values(value).some((part) => holdsText(part, text))
  );
}
