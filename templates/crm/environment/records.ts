// The rows of data/. They hold facts only: whatever can be computed is a helper in state.ts.
// Every date is written YYYY-MM-DD, so dates compare correctly as text.

export type Money = { amount: number; currency: "USD" };

export type User = {
  id: string;
  name: string;
  email: string;
  role: "rep" | "manager";
  managerId: string | null;
  active: boolean;
  quarterlyQuota: Money | null;
};

/** Deals pass through the open stages in the order of stages.json. */
export type Stage = {
  id: string;
  name: string;
  status: "open" | "won" | "lost";
  probability: number;
};

export type Account = {
  id: string;
  name: string;
  industry: string;
  type: "prospect" | "customer";
  ownerId: string;
};

export type Contact = {
  id: string;
  accountId: string;
  name: string;
  email: string;
  title: string | null;
  isPrimary: boolean;
  doNotContact: boolean;
};

export type Lead = {
  id: string;
  name: string;
  email: string;
  company: string;
  industry: string;
  status: "new" | "qualified" | "disqualified" | "converted";
  estimatedValue: Money | null;
  ownerId: string | null;
  createdOn: string;
  disqualifiedReason: string | null;
  conversion: { accountId: string; contactId: string; opportunityId: string } | null;
};

export type Opportunity = {
  id: string;
  name: string;
  accountId: string;
  ownerId: string;
  amount: Money;
  stageId: string;
  createdOn: string;
  expectedCloseDate: string;
  closedOn: string | null;
  lossReason: string | null;
};

export type Activity = {
  id: string;
  type: "call" | "email" | "meeting" | "note" | "task";
  subject: string;
  /** The id of an account, contact, lead or opportunity. */
  relatedTo: string;
  ownerId: string;
  dueOn: string | null;
  completedOn: string | null;
};

export type AuditEntry = {
  id: string;
  at: string;
  action: "created" | "updated" | "deleted";
  recordId: string;
  changes: { field: string; from: unknown; to: unknown }[];
};
