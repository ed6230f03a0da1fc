import type { Quantity } from "../records/documents.js";
import type { Movement } from "../records/inventory.js";
import type { State } from "../state.js";
import { requireWithinLimit } from "./approvals.js";
import { requireRoom, unitsOf } from "./lines.js";
import { all, find } from "./lookup.js";
import { insert } from "./writes.js";

export const stockKey = (itemId: string, warehouseId: string): string => `${itemId}@${warehouseId}`;

export function onHand(state: State, itemId: string, warehouseId: string): number {
  return state.stock[stockKey(itemId, warehouseId)]?.onHand ?? 0;
}

export function reserved(state: State, itemId: string, warehouseId: string): number {
  return unitsOf(all(state, "reservations", { itemId, warehouseId }));
}

export function available(state: State, itemId: string, warehouseId: string): number {
  return onHand(state, itemId, warehouseId) - reserved(state, itemId, warehouseId);
}

export function addToStock(state: State, { itemId, warehouseId, quantity }: Movement): void {
  state.stock[stockKey(itemId, warehouseId)] = {
    itemId,
    warehouseId,
    onHand: onHand(state, itemId, warehouseId) + quantity,
  };
}

type Cause = Pick<Movement, "warehouseId" | "type" | "sourceId" | "reason">;

export function stockIn(state: State, lines: Quantity[], cause: Cause): void {
  for (const { itemId, quantity } of lines) {
    addToStock(state, insert(state, "movements", { date: state.now, itemId, quantity, ...cause }));
  }
}

/** Only unreserved stock may leave, so stock is never negative and a reservation is never empty. */
export function stockOut(state: State, lines: Quantity[], cause: Cause): void {
  const { warehouseId } = cause;
  requireRoom(lines, `on hand and unreserved in ${warehouseId}`, (itemId) =>
    available(state, itemId, warehouseId),
  );
  stockIn(
    state,
    lines.map(({ itemId, quantity }) => ({ itemId, quantity: -quantity })),
    cause,
  );
}

/** Corrects the books up or down. Its value at cost must be within the user's approval limit. */
export function correctStock(state: State, itemId: string, change: number, cause: Cause): void {
  const quantity = Math.abs(change);
  requireWithinLimit(state, quantity * find(state, "items", itemId).standardCost);
  if (change > 0) stockIn(state, [{ itemId, quantity }], cause);
  if (change < 0) stockOut(state, [{ itemId, quantity }], cause);
}
