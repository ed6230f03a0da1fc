// What policy.md decides and no tool enforces. Rules and verifiers share it.

import type { Expense } from "../records/budgets.js";
import type { Requisition, Rfq, VendorQuote } from "../records/purchasing.js";
import type { CustomerReturn } from "../records/sales.js";
import type { State } from "../state.js";
import { showBudget } from "./budgets.js";
import { claimIdentity, only, repeatsEarlier } from "./choosing.js";
import { addDays, daysBetween } from "./dates.js";
import { all, find } from "./lookup.js";
import { openReceivables, receivableBalance } from "./receivables.js";
import { returnValue } from "./returns.js";
import { totalOf } from "./totals.js";

export function isFunded(state: State, requisition: Requisition): boolean {
  const { status, remaining } = showBudget(state, find(state, "budgets", requisition.budgetId));
  return status === "open" && totalOf(requisition) <= remaining;
}

/** The quotes that may be awarded, cheapest first. */
export function eligibleQuotes(state: State, rfq: Rfq): VendorQuote[] {
  const { neededBy } = find(state, "requisitions", rfq.requisitionId);
  return all(state, "vendorQuotes", { rfqId: rfq.id, status: "received" })
    .filter(
      (quote) =>
        quote.validUntil >= state.now &&
        find(state, "vendors", quote.vendorId).status === "active" &&
        addDays(state.now, quote.leadDays) <= neededBy,
    )
    .sort((a, b) => totalOf(a) - totalOf(b));
}

export function isLongOverdue(state: State, customerId: string): boolean {
  return openReceivables(state, customerId).some(
    ({ daysOverdue }) => daysOverdue > state.company.creditHoldOverdueDays,
  );
}

export function breaksExpensePolicy(state: State, claim: Expense): boolean {
  const { expenseReceiptThreshold, expenseClaimDays, mealLimitPerPerson } = state.company;
  const { requestedBy } = claim;
  return (
    (claim.amount > expenseReceiptThreshold && !claim.hasReceipt) ||
    daysBetween(claim.date, claim.submittedOn ?? state.now) > expenseClaimDays ||
    (claim.category === "meals" && claim.amount > mealLimitPerPerson * claim.people) ||
    repeatsEarlier(claim, all(state, "expenses", { requestedBy }), claimIdentity)
  );
}

export function returnOutcome(
  state: State,
  request: CustomerReturn,
): { accepted: boolean; warehouseId: string; credit: number; applied: number } {
  const invoice = find(state, "customerInvoices", request.invoiceId);
  const shipment = find(state, "shipments", invoice.shipmentId);
  const defective = request.cause === "defective";
  const age = daysBetween(shipment.deliveredOn ?? request.date, request.date);
  const credit = returnValue(state, request, !defective);
  return {
    accepted: defective || age <= state.company.returnWindowDays,
    warehouseId: defective
      ? only(all(state, "warehouses", { sellable: false }), "quarantine").id
      : shipment.warehouseId,
    credit,
    applied: Math.min(credit, receivableBalance(state, invoice)),
  };
}
