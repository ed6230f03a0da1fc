// What the signed-in user may not do, though a tool would let them.

import { limitSum, neverCall, type Step } from "@burn0/silo";
import { currentUser } from "../domain/approvals.js";
import { all, find } from "../domain/lookup.js";
import { isLongOverdue } from "../domain/policy.js";
import { receivableBalance } from "../domain/receivables.js";
import { onHand } from "../domain/stock.js";
import type { State } from "../state.js";

const approvalLimit = ({ before }: Step<State>): number => currentUser(before).approvalLimit;

export const bankAccount = neverCall<State>("bank-account", {
  name: "Only the Treasurer changes a vendor's bank account",
  tool: "change_vendor_bank_account",
  attempts: true,
  where: ({ before }) => currentUser(before).title !== "Treasurer",
});

export const creditHold = neverCall<State>("credit-hold", {
  name: "Only the Credit Manager releases a customer who is long overdue",
  tool: "release_credit_hold",
  where: ({ before, input }) =>
    currentUser(before).title !== "Credit Manager" && isLongOverdue(before, input.customerId),
});

export const splitCredit = limitSum<State>("split-credit", {
  name: "One customer's credits and write-offs stay within the approval limit",
  tool: ["create_credit_memo", "write_off_invoice"],
  per: ({ output }) => output.customerId,
  of: ({ before, input }) =>
    input.amount ?? receivableBalance(before, find(before, "customerInvoices", input.invoiceId)),
  max: approvalLimit,
});

export const splitAdjustment = limitSum<State>("split-adjustment", {
  name: "One item's adjustments and revaluations stay within the approval limit",
  tool: ["adjust_stock", "update_item"],
  per: "itemId",
  of: ({ before, after, input }) =>
    Math.abs(stockValue(after, input.itemId) - stockValue(before, input.itemId)),
  max: approvalLimit,
});

function stockValue(state: State, itemId: string): number {
  const units = all(state, "warehouses").reduce(
    (sum, { id }) => sum + onHand(state, itemId, id),
    0,
  );
  return units * find(state, "items", itemId).standardCost;
}
