import { object } from "@burn0/silo";
import { showFunds } from "../../domain/applications.js";
import { requireWithinLimit } from "../../domain/approvals.js";
import { all, find } from "../../domain/lookup.js";
import { applyToReceivable } from "../../domain/receivables.js";
import { insert } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listCreditMemos = listTool({
  name: "list_credit_memos",
  description: "List credits given to customers, with what is unapplied on each.",
  rows: (state) => all(state, "creditMemos").map(showFunds),
  filters: { customerId: idOf("customers") },
  dated: true,
});

export const createCreditMemo = writeTool({
  name: "create_credit_memo",
  description:
    "Give a customer an allowance, within your approval limit. For returned goods, use credit_customer_return.",
  inputSchema: object({
    customerId: idOf("customers"),
    amount: field.dollars("The credit"),
    reason: field.reason,
  }),
  run(state, input) {
    requireWithinLimit(state, input.amount);
    return insert(state, "creditMemos", { ...input, date: state.now, applications: [] });
  },
});

export const applyCreditMemo = writeTool({
  name: "apply_credit_memo",
  description: "Set a credit memo against one of the same customer's invoices.",
  inputSchema: object({
    creditMemoId: idOf("creditMemos"),
    invoiceId: idOf("customerInvoices"),
    amount: field.dollars("How much to apply"),
  }),
  run: (state, { creditMemoId, ...application }) =>
    applyToReceivable(state, find(state, "creditMemos", creditMemoId), application),
});
