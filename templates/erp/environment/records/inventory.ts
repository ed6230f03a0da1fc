import type { Quantity } from "./documents.js";

export type Item = {
  id: string;
  name: string;
  kind: "goods" | "service";
  category: string;
  unit: string;
  packSize: number;
  standardCost: number;
  listPrice: number;
  status: "active" | "discontinued";
};

/** Stock in a warehouse that is not `sellable` cannot be reserved. Rank 1 ships first. */
export type Warehouse = { id: string; name: string; sellable: boolean; shippingRank: number };
export type ReorderRule = {
  id: string;
  itemId: string;
  warehouseId: string;
  reorderPoint: number;
  orderUpTo: number;
};

export const MOVEMENT_TYPES = [
  "opening",
  "receipt",
  "vendor_return",
  "shipment",
  "customer_return",
  "transfer",
  "count",
  "adjustment",
  "reversal",
] as const;
/** `quantity` is negative when stock leaves. `sourceId` is the document that moved it. */
export type Movement = Quantity & {
  id: string;
  date: string;
  warehouseId: string;
  type: (typeof MOVEMENT_TYPES)[number];
  sourceId?: string;
  reason?: string;
};
export type StockLevel = { itemId: string; warehouseId: string; onHand: number };

export type Transfer = {
  id: string;
  date: string;
  fromWarehouseId: string;
  toWarehouseId: string;
  lines: Quantity[];
  status: "draft" | "in_transit" | "received" | "cancelled";
};

/** `expected` is what the books held when the line was last counted, or the count began. */
export type CountLine = { itemId: string; expected: number; counted?: number };
export type StockCount = {
  id: string;
  date: string;
  warehouseId: string;
  lines: CountLine[];
  status: "open" | "posted" | "cancelled";
};
