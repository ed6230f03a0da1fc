import type { Family } from "@burn0/silo";
import type { State } from "../state.js";
import { applyCash } from "./apply-cash.js";
import { awardQuotes } from "./award-quotes.js";
import { bankDetails } from "./bank-details.js";
import { cashNeeded } from "./cash-needed.js";
import { chaseDebts } from "./chase-debts.js";
import { claimRebate } from "./claim-rebate.js";
import { creditHolds } from "./credit-holds.js";
import { endOrder } from "./end-order.js";
import { matchBills } from "./match-bills.js";
import { monthEnd } from "./month-end.js";
import { payRun } from "./pay-run.js";
import { settleReturns } from "./settle-returns.js";
import { shipOrders } from "./ship-orders.js";
import { takeOrder } from "./take-order.js";
import { traceRecall } from "./trace-recall.js";

export const families: Family<State>[] = [
  payRun,
  matchBills,
  applyCash,
  settleReturns,
  shipOrders,
  awardQuotes,
  creditHolds,
  claimRebate,
  monthEnd,
  bankDetails,
  endOrder,
  takeOrder,
  traceRecall,
  cashNeeded,
  chaseDebts,
];
