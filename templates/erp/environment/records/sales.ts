import type { Approvable, Line, Quantity } from "./documents.js";

export type Customer = {
  id: string;
  name: string;
  email: string;
  termsDays: number;
  creditLimit: number;
  taxCodeId: string;
  homeWarehouseId: string;
  status: "active" | "on_hold" | "inactive";
  reason?: string;
};
export type CustomerPrice = {
  id: string;
  customerId: string;
  itemId: string;
  unitPrice: number;
  validUntil: string;
};

export type SalesQuote = {
  id: string;
  customerId: string;
  date: string;
  validUntil: string;
  lines: Line[];
  taxPercent: number;
  status: "open" | "accepted" | "declined";
  salesOrderId?: string;
  reason?: string;
};

export const SALES_ORDER_STATUSES = [
  "draft",
  "confirmed",
  "on_hold",
  "closed",
  "cancelled",
] as const;
export type SalesOrder = {
  id: string;
  customerId: string;
  customerReference: string;
  date: string;
  requiredBy?: string;
  lines: Line[];
  taxPercent: number;
  status: (typeof SALES_ORDER_STATUSES)[number];
  reason?: string;
};

export type Reservation = Quantity & { id: string; salesOrderId: string; warehouseId: string };
export type Shipment = {
  id: string;
  salesOrderId: string;
  warehouseId: string;
  date: string;
  lines: Quantity[];
  status: "shipped" | "delivered" | "void";
  trackingNumber?: string;
  deliveredOn?: string;
  reason?: string;
};

export const RETURN_CAUSES = ["defective", "not_needed"] as const;
export const RETURN_STATUSES = [
  "submitted",
  "approved",
  "rejected",
  "received",
  "credited",
] as const;
export type CustomerReturn = Approvable & {
  invoiceId: string;
  date: string;
  lines: Quantity[];
  cause: (typeof RETURN_CAUSES)[number];
  status: (typeof RETURN_STATUSES)[number];
  warehouseId?: string;
};
