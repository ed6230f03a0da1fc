// A budget bears the price of goods and services, without tax or freight. Approving an order
// commits that price, and receiving the goods turns the commitment into spend.

import { sumMoney } from "@burn0/silo";
import type { Budget, BudgetTransfer } from "../records/budgets.js";
import type { PurchaseOrder } from "../records/purchasing.js";
import type { State } from "../state.js";
import { all, find } from "./lookup.js";
import { outstandingLines, receivedOn } from "./purchasing.js";
import { amountOf, less, requireAtMost, valueOf } from "./totals.js";

export type BudgetView = Budget & {
  transferred: number;
  committed: number;
  spent: number;
  remaining: number;
};

/** Call after anything that changes an order's status or what it has received. */
export function recommit(state: State, order: PurchaseOrder): void {
  const amount = order.status === "approved" ? valueOf(outstandingLines(state, order)) : 0;
  if (amount > 0)
    state.commitments[order.id] = { purchaseOrderId: order.id, budgetId: order.budgetId, amount };
  else delete state.commitments[order.id];
}

function spentFrom(state: State, budgetId: string): number {
  const goods = all(state, "purchaseOrders", { budgetId }).flatMap((order) =>
    order.lines.map((line) => ({ ...line, quantity: receivedOn(state, order, line.itemId) })),
  );
  const services = all(state, "vendorInvoices", { budgetId, status: "approved" }).flatMap(
    (invoice) => invoice.lines,
  );
  const claims = all(state, "expenses", { budgetId }).filter(
    ({ status }) => status === "approved" || status === "reimbursed",
  );
  return sumMoney([valueOf(goods), valueOf(services), amountOf(claims)]);
}

export function showBudget(state: State, budget: Budget): BudgetView {
  const moved = (where: Partial<BudgetTransfer>): number =>
    amountOf(all(state, "budgetTransfers", { ...where, status: "approved" }));
  const transferred = less(moved({ toBudgetId: budget.id }), moved({ fromBudgetId: budget.id }));
  const committed = amountOf(
    Object.values(state.commitments).filter(({ budgetId }) => budgetId === budget.id),
  );
  const spent = spentFrom(state, budget.id);
  return {
    ...budget,
    transferred,
    committed,
    spent,
    remaining: less(budget.amount, -transferred, committed, spent),
  };
}

export function requireBudget(state: State, budgetId: string, amount: number): void {
  const { remaining } = showBudget(state, find(state, "budgets", budgetId, "open"));
  requireAtMost(amount, remaining, `what remains of ${budgetId}`);
}
