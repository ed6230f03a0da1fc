import type { Approvable, Line, Priced, Quantity } from "./documents.js";

export type Vendor = {
  id: string;
  name: string;
  email: string;
  termsDays: number;
  discountPercent: number;
  discountDays: number;
  taxCodeId: string;
  remitTo: string;
  status: "active" | "on_hold" | "inactive";
  reason?: string;
};
export type VendorPrice = {
  id: string;
  vendorId: string;
  itemId: string;
  unitPrice: number;
  minimumQuantity: number;
};

export const REQUISITION_STATUSES = [
  "draft",
  "submitted",
  "approved",
  "rejected",
  "ordered",
  "cancelled",
] as const;
export type Requisition = Approvable & {
  date: string;
  budgetId: string;
  warehouseId: string;
  neededBy: string;
  justification: string;
  lines: Line[];
  status: (typeof REQUISITION_STATUSES)[number];
};

export type Rfq = {
  id: string;
  requisitionId: string;
  date: string;
  status: "open" | "awarded" | "cancelled";
};
export type VendorQuote = {
  id: string;
  rfqId: string;
  vendorId: string;
  lines: Line[];
  freight: number;
  leadDays: number;
  validUntil: string;
  status: "received" | "withdrawn" | "awarded";
};

export const PURCHASE_ORDER_STATUSES = [
  "draft",
  "submitted",
  "approved",
  "rejected",
  "closed",
  "cancelled",
] as const;
export type PurchaseOrder = Approvable &
  Required<Priced> & {
    vendorId: string;
    requisitionId?: string;
    budgetId: string;
    warehouseId: string;
    date: string;
    expectedOn: string;
    status: (typeof PURCHASE_ORDER_STATUSES)[number];
  };

export type GoodsReceipt = {
  id: string;
  purchaseOrderId: string;
  date: string;
  packingSlip: string;
  lines: Quantity[];
  status: "posted" | "reversed";
  reason?: string;
};
export type VendorReturn = {
  id: string;
  purchaseOrderId: string;
  date: string;
  lines: Quantity[];
  reason: string;
};
