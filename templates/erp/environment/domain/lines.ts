import { toolError } from "@burn0/silo";
import type { Line, Quantity } from "../records/documents.js";
import type { Item } from "../records/inventory.js";
import type { State } from "../state.js";
import { find } from "./lookup.js";

/** How many of an item these documents hold between them. */
export function quantityIn(documents: { lines: Quantity[] }[], itemId: string): number {
  return unitsOf(documents.flatMap(({ lines }) => lines.filter((line) => line.itemId === itemId)));
}

export function unitsOf(rows: { quantity: number }[]): number {
  return rows.reduce((sum, row) => sum + row.quantity, 0);
}

export function lineFor<Row extends { itemId: string }>(
  document: { id: string; lines: Row[] },
  itemId: string,
): Row {
  const line = document.lines.find((candidate) => candidate.itemId === itemId);
  if (!line) throw toolError("not_found", `${document.id} has no line for ${itemId}.`);
  return line;
}

export function requireDistinct(lines: { itemId: string }[]): void {
  const repeat = lines.find(
    (line, at) => lines.findIndex((other) => other.itemId === line.itemId) < at,
  );
  if (repeat) throw toolError("invalid_input", `${repeat.itemId} is on two lines. Combine them.`);
}

/** Lines name each item once, and only items of this kind. */
export function requireKind(state: State, lines: { itemId: string }[], kind: Item["kind"]): void {
  requireDistinct(lines);
  const other = lines.find(({ itemId }) => find(state, "items", itemId).kind !== kind);
  if (other) throw toolError("not_allowed", `${other.itemId} is not of kind "${kind}".`);
}

/** Goods that may still be bought and sold. A discontinued item can only be moved and counted. */
export function requireTraded(state: State, lines: { itemId: string }[]): void {
  requireKind(state, lines, "goods");
  for (const { itemId } of lines) find(state, "items", itemId, "active");
}

/** Refuses a line for more than `room` gives. `what` says what the room is: "left to ship". */
export function requireRoom(
  lines: Quantity[],
  what: string,
  room: (itemId: string) => number,
): void {
  requireDistinct(lines);
  for (const { itemId, quantity } of lines) {
    const most = room(itemId);
    if (quantity > most)
      throw toolError(
        "limit_exceeded",
        `${quantity} of ${itemId} is more than the ${most} ${what}.`,
      );
  }
}

/** These quantities at the prices of an order or an invoice. */
export function atPricesOf(document: { id: string; lines: Line[] }, lines: Quantity[]): Line[] {
  return lines.map(({ itemId, quantity }) => ({
    itemId,
    quantity,
    unitPrice: lineFor(document, itemId).unitPrice,
  }));
}

export function withLine(lines: Line[], line: Line): Line[] {
  const at = lines.findIndex(({ itemId }) => itemId === line.itemId);
  return at < 0 ? [...lines, line] : lines.map((old, index) => (index === at ? line : old));
}

export function withoutLine(document: { id: string; lines: Line[] }, itemId: string): Line[] {
  lineFor(document, itemId);
  if (document.lines.length === 1)
    throw toolError("not_allowed", `That is the only line. Cancel ${document.id} instead.`);
  return document.lines.filter((line) => line.itemId !== itemId);
}
