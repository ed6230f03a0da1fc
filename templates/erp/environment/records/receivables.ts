import type { Funds, Line } from "./documents.js";

export type CustomerInvoice = {
  id: string;
  customerId: string;
  shipmentId: string;
  date: string;
  dueOn: string;
  lines: Line[];
  taxPercent: number;
  writtenOff: number;
  status: "posted" | "disputed" | "void";
  reason?: string;
};
export type CustomerPayment = Funds & {
  customerId: string;
  bankAccountId: string;
  reference: string;
  remittance?: string;
  status: "posted" | "reversed";
  reason?: string;
};
export type CreditMemo = Funds & { customerId: string; returnId?: string; reason: string };
