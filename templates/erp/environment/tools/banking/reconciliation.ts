import { boolean, object, string, toolError } from "@burn0/silo";
import { bankBalance, cashEntries, requireUnreconciled } from "../../domain/bank.js";
import { all, find } from "../../domain/lookup.js";
import { update } from "../../domain/writes.js";
import { idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listBankAccounts = listTool({
  name: "list_bank_accounts",
  description: "List the company's bank accounts, with their balances in the books.",
  rows: (state) =>
    all(state, "bankAccounts").map((row) => ({ ...row, balance: bankBalance(state, row) })),
});

export const listBankLines = listTool({
  name: "list_bank_lines",
  description: "List the lines of the bank's statements. Money paid out is negative.",
  rows: (state) =>
    all(state, "bankLines").map((row) => ({ ...row, reconciled: row.matchedId !== undefined })),
  filters: {
    bankAccountId: idOf("bankAccounts"),
    reconciled: boolean("Whether it is matched to an entry in the books"),
  },
  dated: true,
});

export const reconcileBankLine = writeTool({
  name: "reconcile_bank_line",
  description:
    "Match a statement line to the payment or reimbursed expense of the same account and amount.",
  inputSchema: object({
    bankLineId: idOf("bankLines"),
    matchedId: string("A vendor payment, customer payment or expense claim, such as PAY-001"),
  }),
  run(state, { bankLineId, matchedId }) {
    const line = find(state, "bankLines", bankLineId);
    if (line.matchedId)
      throw toolError("invalid_state", `${line.id} is already matched to ${line.matchedId}.`);
    const entry = cashEntries(state, line.bankAccountId).find(({ id }) => id === matchedId);
    if (!entry)
      throw toolError("not_found", `${matchedId} did not go through ${line.bankAccountId}.`);
    if (entry.amount !== line.amount)
      throw toolError(
        "not_allowed",
        `${line.id} is for ${line.amount}, and ${matchedId} for ${entry.amount}.`,
      );
    requireUnreconciled(state, matchedId);
    return update(state, line, { matchedId });
  },
});

export const unreconcileBankLine = writeTool({
  name: "unreconcile_bank_line",
  description: "Undo a statement line's match.",
  inputSchema: object({ bankLineId: idOf("bankLines") }),
  run(state, { bankLineId }) {
    const line = find(state, "bankLines", bankLineId);
    if (!line.matchedId) throw toolError("invalid_state", `${line.id} is not matched.`);
    return update(state, line, { matchedId: undefined });
  },
});
