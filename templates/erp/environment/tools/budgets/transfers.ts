import { object, toolError } from "@burn0/silo";
import { approve, asMine, reject } from "../../domain/approvals.js";
import { requireBudget } from "../../domain/budgets.js";
import { all, find } from "../../domain/lookup.js";
import { insert } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

const route = {
  fromBudgetId: idOf("budgets", "The budget that gives"),
  toBudgetId: idOf("budgets", "The budget that receives"),
};

export const listBudgetTransfers = listTool({
  name: "list_budget_transfers",
  description: "List moves of money between budgets.",
  rows: (state) => all(state, "budgetTransfers"),
  filters: { ...route, status: field.status("submitted", "approved", "rejected") },
  dated: true,
});

export const requestBudgetTransfer = writeTool({
  name: "request_budget_transfer",
  description: "Ask to move money between budgets. Someone else must approve it.",
  inputSchema: object({
    ...route,
    amount: field.dollars("How much to move"),
    justification: field.reason,
  }),
  run(state, input) {
    if (input.fromBudgetId === input.toBudgetId)
      throw toolError("invalid_input", "The two budgets must differ.");
    return insert(state, "budgetTransfers", {
      ...input,
      ...asMine(state),
      date: state.now,
      status: "submitted",
    });
  },
});

export const approveBudgetTransfer = writeTool({
  name: "approve_budget_transfer",
  description:
    "Approve someone else's transfer, within your limit. The giving budget must be open and have the money left.",
  inputSchema: object({ budgetTransferId: idOf("budgetTransfers") }),
  run(state, { budgetTransferId }) {
    const transfer = find(state, "budgetTransfers", budgetTransferId, "submitted");
    requireBudget(state, transfer.fromBudgetId, transfer.amount);
    return approve(state, transfer, transfer.amount);
  },
});

export const rejectBudgetTransfer = writeTool({
  name: "reject_budget_transfer",
  description: "Reject someone else's transfer, within your limit.",
  inputSchema: object({ budgetTransferId: idOf("budgetTransfers"), reason: field.reason }),
  run(state, { budgetTransferId, reason }) {
    const transfer = find(state, "budgetTransfers", budgetTransferId, "submitted");
    return reject(state, transfer, transfer.amount, reason);
  },
});
