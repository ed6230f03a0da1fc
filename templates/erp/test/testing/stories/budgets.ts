import { AGENT, CONTROLLER, reason, soon, type Stories } from "../play.js";

const move = { fromBudgetId: "BUD-003", toBudgetId: "BUD-009", justification: "New" };
const claim = {
  budgetId: "BUD-007",
  date: "2026-06-14",
  category: "travel",
  merchant: "Cab",
  amount: 20,
  hasReceipt: true,
};
const expenseId = "EXP-015";

export const budgets: Stories = {
  "funds a budget only from what another has left": [
    ["create_budget", { name: "Pilots", departmentId: "DEP-001" }, { id: "BUD-009", amount: 0 }],
    ["request_budget_transfer", { ...move, toBudgetId: "BUD-003", amount: 1 }, /must differ/],
    ["request_budget_transfer", { ...move, amount: 1428.01 }, { id: "BTR-003" }],
    ["request_budget_transfer", { ...move, amount: 1000 }, { id: "BTR-004" }],
    ["approve_budget_transfer", { budgetTransferId: "BTR-004" }, /your own request/],
    CONTROLLER,
    ["approve_budget_transfer", { budgetTransferId: "BTR-003" }, /what remains of BUD-003/],
    ["reject_budget_transfer", { budgetTransferId: "BTR-003", reason }, { status: "rejected" }],
    ["approve_budget_transfer", { budgetTransferId: "BTR-004" }, { status: "approved" }],
    ["list_budget_transfers", { status: "approved" }, ["BTR-001", "BTR-004"]],
    ["get_budget", { budgetId: "BUD-003" }, { transferred: -2500, remaining: 428 }],
    ["list_budgets", { query: "Pilots" }, { rows: [{ remaining: 1000 }] }],
  ],
  "approves nothing against a frozen budget": [
    ["freeze_budget", { budgetId: "BUD-007", reason }, { status: "frozen" }],
    ["approve_expense", { expenseId: "EXP-005" }, /BUD-007 is frozen/],
    ["unfreeze_budget", { budgetId: "BUD-007" }, { status: "open" }],
    ["approve_expense", { expenseId: "EXP-005" }, { status: "approved" }],
    ["get_budget", { budgetId: "BUD-007" }, { spent: 1035 }],
  ],
  "takes a claim from draft to reimbursement": [
    ["create_expense", { ...claim, date: soon }, /in the future/],
    ["create_expense", claim, { id: expenseId, people: 1, requestedBy: AGENT }],
    ["update_expense", { expenseId, amount: 22.5 }, { amount: 22.5 }],
    ["submit_expense", { expenseId }, { submittedOn: "2026-06-15" }],
    ["approve_expense", { expenseId }, /your own request/],
    ["reimburse_expense", { expenseId, bankAccountId: "BANK-002" }, /must be approved/],
    CONTROLLER,
    ["update_expense", { expenseId: "EXP-014", amount: 1 }, /Only USR-003/],
    ["approve_expense", { expenseId }, { decidedBy: CONTROLLER }],
    ["reimburse_expense", { expenseId, bankAccountId: "BANK-002" }, { status: "reimbursed" }],
    ["list_bank_accounts", { query: "Payroll" }, { rows: [{ balance: 93_977.5 }] }],
    ["reject_expense", { expenseId: "EXP-007", reason }, { status: "rejected" }],
    ["get_expense", { expenseId: "EXP-007" }, { reason }],
    ["list_expenses", { category: "meals", status: "submitted" }, ["EXP-006"]],
  ],
};
