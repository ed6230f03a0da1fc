import { boolean, choice, object } from "@burn0/silo";
import { approve, asMine, reject, requireOwn } from "../../domain/approvals.js";
import { requireCash } from "../../domain/bank.js";
import { requireBudget } from "../../domain/budgets.js";
import { requireNotFuture } from "../../domain/dates.js";
import { all, find } from "../../domain/lookup.js";
import { insert, update } from "../../domain/writes.js";
import { EXPENSE_CATEGORIES, EXPENSE_STATUSES } from "../../records/budgets.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const details = {
  budgetId: idOf("budgets"),
  date: field.date("The day of the expense"),
  category: choice(EXPENSE_CATEGORIES, "What kind of expense it is"),
  merchant: field.text("Who was paid"),
  amount: field.dollars("What was paid"),
  hasReceipt: boolean("Whether a receipt is attached"),
};
const people = field.whole("How many people it covered; 1 unless given", 1);

export const listExpenses = listTool({
  name: "list_expenses",
  description: "List staff expense claims.",
  rows: (state) => all(state, "expenses"),
  filters: {
    status: field.status(...EXPENSE_STATUSES),
    requestedBy: idOf("users", "The claimant"),
    budgetId: idOf("budgets"),
    category: details.category,
  },
  dated: true,
});

export const getExpense = getTool({
  name: "get_expense",
  description: "Show one expense claim.",
  table: "expenses",
  key: "expenseId",
});

export const createExpense = writeTool({
  name: "create_expense",
  description: "Draft an expense claim of your own.",
  inputSchema: object(details, { people }),
  run(state, input) {
    requireNotFuture(state, input.date);
    return insert(state, "expenses", { people: 1, ...input, ...asMine(state), status: "draft" });
  },
});

export const updateExpense = writeTool({
  name: "update_expense",
  description: "Change a draft claim of your own.",
  inputSchema: object({ expenseId: idOf("expenses") }, { ...details, people }),
  run(state, { expenseId, ...fields }) {
    const claim = find(state, "expenses", expenseId, "draft");
    requireOwn(state, claim);
    requireNotFuture(state, fields.date);
    return update(state, claim, fields);
  },
});

export const submitExpense = writeTool({
  name: "submit_expense",
  description: "Send a draft claim of your own for approval.",
  inputSchema: object({ expenseId: idOf("expenses") }),
  run(state, { expenseId }) {
    const claim = find(state, "expenses", expenseId, "draft");
    requireOwn(state, claim);
    return update(state, claim, { status: "submitted", submittedOn: state.now });
  },
});

export const approveExpense = writeTool({
  name: "approve_expense",
  description:
    "Approve someone else's claim, within your limit, and charge its budget. Checking it against policy is up to you.",
  inputSchema: object({ expenseId: idOf("expenses") }),
  run(state, { expenseId }) {
    const claim = find(state, "expenses", expenseId, "submitted");
    requireBudget(state, claim.budgetId, claim.amount);
    return approve(state, claim, claim.amount);
  },
});

export const rejectExpense = writeTool({
  name: "reject_expense",
  description: "Reject someone else's claim, within your limit.",
  inputSchema: object({ expenseId: idOf("expenses"), reason: field.reason }),
  run(state, { expenseId, reason }) {
    const claim = find(state, "expenses", expenseId, "submitted");
    return reject(state, claim, claim.amount, reason);
  },
});

export const reimburseExpense = writeTool({
  name: "reimburse_expense",
  description: "Pay an approved claim from a bank account.",
  inputSchema: object({ expenseId: idOf("expenses"), bankAccountId: idOf("bankAccounts") }),
  run(state, { expenseId, bankAccountId }) {
    const claim = find(state, "expenses", expenseId, "approved");
    requireCash(state, bankAccountId, claim.amount);
    return update(state, claim, { status: "reimbursed", bankAccountId });
  },
});
