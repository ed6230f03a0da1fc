import type { Approvable } from "./documents.js";

export type Budget = {
  id: string;
  name: string;
  departmentId: string;
  amount: number;
  status: "open" | "frozen";
  reason?: string;
};
export type Commitment = { purchaseOrderId: string; budgetId: string; amount: number };
export type BudgetTransfer = Approvable & {
  date: string;
  fromBudgetId: string;
  toBudgetId: string;
  amount: number;
  justification: string;
  status: "submitted" | "approved" | "rejected";
};

export const EXPENSE_CATEGORIES = ["travel", "lodging", "meals", "supplies", "training"] as const;
export const EXPENSE_STATUSES = [
  "draft",
  "submitted",
  "approved",
  "rejected",
  "reimbursed",
] as const;
/** `date` is the day on which the money was spent. */
export type Expense = Approvable & {
  budgetId: string;
  date: string;
  submittedOn?: string;
  category: (typeof EXPENSE_CATEGORIES)[number];
  merchant: string;
  amount: number;
  people: number;
  hasReceipt: boolean;
  status: (typeof EXPENSE_STATUSES)[number];
  bankAccountId?: string;
};
