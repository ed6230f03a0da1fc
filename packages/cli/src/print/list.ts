import type { CommandContext } from "../frame/context.js";
import { table, type Column } from "./table.js";

const MOST_SHOWN = 50;

type Listing<Item> = {
  row: (item: Item) => (string | number)[];
  columns?: Column[];
  /** Said on stderr when there are no items, so that stdout has one line for each. */
  whenEmpty: string;
};

/** Prints items as a table, or as an array under `--json`. */
export function printList<Item>(
  context: CommandContext,
  items: readonly Item[],
  { row, columns, whenEmpty }: Listing<Item>,
): void {
  context.print(items, () => table(items.map(row), columns));
  if (items.length === 0 && !context.json) context.note(whenEmpty);
}

/** The lines of the first items, and a count of the rest. */
export function firstOf<Item>(
  items: Item[],
  linesOf: (item: Item) => string[],
  indent = "  ",
): string[] {
  const more = items.length - MOST_SHOWN;
  const lines = items.slice(0, MOST_SHOWN).flatMap(linesOf);
  return more > 0 ? [...lines, `${indent}and ${more} more, which --json lists`] : lines;
}
