import type { CommandContext } from "../frame/context.js";
import { table, type Column } from "./table.js";

type Listing<Item> = {
  row(item: Item): (string | number)[];
  columns?: Column[];
  /** Said on stderr when there are no items, so that stdout has one line for each. */
  whenEmpty: string;
};

/** Prints items as a table, or as an array under `--json`. */
export function printList<Item>(
  context: CommandContext,
  items: readonly Item[],
  listing: Listing<Item>,
): void {
  const rows = (): (string | number)[][] => items.map((item) => listing.row(item));
  context.print(items, () => table(rows(), listing.columns));
  if (items.length === 0 && !context.json) context.note(listing.whenEmpty);
}
