import { sumMoney, toolError } from "@burn0/silo";
import type { BankAccount } from "../records/company.js";
import type { State } from "../state.js";
import { all, find } from "./lookup.js";
import { amountOf, requireAtMost } from "./totals.js";

/** What the books say went through an account. Money paid out is negative. */
export function cashEntries(state: State, bankAccountId: string): { id: string; amount: number }[] {
  const paidIn = all(state, "customerPayments", { bankAccountId, status: "posted" });
  const paidOut = [
    ...all(state, "vendorPayments", { bankAccountId, status: "posted" }),
    ...all(state, "expenses", { bankAccountId }),
  ];
  return [...paidIn, ...paidOut.map(({ id, amount }) => ({ id, amount: -amount }))];
}

export function bankBalance(state: State, account: BankAccount): number {
  return sumMoney([account.openingBalance, amountOf(cashEntries(state, account.id))]);
}

export function requireCash(state: State, bankAccountId: string, amount: number): void {
  requireAtMost(
    amount,
    bankBalance(state, find(state, "bankAccounts", bankAccountId)),
    `the balance of ${bankAccountId}`,
  );
}

export function requireUnreconciled(state: State, matchedId: string): void {
  const [line] = all(state, "bankLines", { matchedId });
  if (line)
    throw toolError("invalid_state", `${matchedId} is reconciled with bank line ${line.id}.`);
}
