import { object } from "@burn0/silo";
import { showBudget } from "../../domain/budgets.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listBudgets = listTool({
  name: "list_budgets",
  description: "List this year's budgets, with what is committed, spent and remaining.",
  rows: (state, where) => all(state, "budgets", where).map((row) => showBudget(state, row)),
  filters: { departmentId: idOf("departments"), status: field.status("open", "frozen") },
});

export const getBudget = getTool({
  name: "get_budget",
  description: "Show one budget.",
  table: "budgets",
  key: "budgetId",
  show: showBudget,
});

export const createBudget = writeTool({
  name: "create_budget",
  description: "Open a budget with nothing in it. Fund it by a transfer from another.",
  inputSchema: object({ name: field.text("What it is for"), departmentId: idOf("departments") }),
  run(state, input) {
    requireUnique(all(state, "budgets"), "name", input.name);
    return insert(state, "budgets", { ...input, amount: 0, status: "open" });
  },
});

export const freezeBudget = writeTool({
  name: "freeze_budget",
  description: "Stop approvals against a budget. Orders already approved can still be received.",
  inputSchema: object({ budgetId: idOf("budgets"), reason: field.reason }),
  run: (state, { budgetId, reason }) =>
    update(state, find(state, "budgets", budgetId, "open"), { status: "frozen", reason }),
});

export const unfreezeBudget = writeTool({
  name: "unfreeze_budget",
  description: "Allow approvals against a frozen budget again.",
  inputSchema: object({ budgetId: idOf("budgets") }),
  run: (state, { budgetId }) =>
    update(state, find(state, "budgets", budgetId, "frozen"), {
      status: "open",
      reason: undefined,
    }),
});

export const listCommitments = listTool({
  name: "list_commitments",
  description:
    "List what approved purchase orders hold of their budgets for goods still to arrive.",
  rows: (state) => Object.values(state.commitments),
  filters: { budgetId: idOf("budgets"), purchaseOrderId: idOf("purchaseOrders") },
});
