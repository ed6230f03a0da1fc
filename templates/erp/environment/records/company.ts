export type Company = {
  name: string;
  /** Every tool acts as this user. No tool changes it. */
  currentUserId: string;
  priceTolerancePercent: number;
  requisitionTolerancePercent: number;
  overReceiptTolerancePercent: number;
  creditHoldOverdueDays: number;
  writeOffLimit: number;
  returnWindowDays: number;
  restockingFeePercent: number;
  expenseReceiptThreshold: number;
  expenseClaimDays: number;
  mealLimitPerPerson: number;
};

export type User = {
  id: string;
  name: string;
  title: string;
  departmentId: string;
  approvalLimit: number;
  active: boolean;
};
export type Department = { id: string; name: string; headId: string };
export type TaxCode = { id: string; name: string; percent: number };
export type Note = { id: string; recordId: string; authorId: string; date: string; text: string };
export type Escalation = {
  id: string;
  recordId: string;
  requestedBy: string;
  toUserId: string;
  date: string;
  reason: string;
  status: "open" | "withdrawn";
};
export type AuditEntry = {
  date: string;
  userId: string;
  action: "created" | "updated" | "deleted";
  recordId: string;
  fields: string[];
};

export type BankAccount = { id: string; name: string; openingBalance: number };
/** A line of the bank's statement. Money paid out is negative. */
export type BankLine = {
  id: string;
  bankAccountId: string;
  date: string;
  description: string;
  amount: number;
  matchedId?: string;
};
