// The books show a check as received. Only the bank's statement shows that it came back.

import { addDays } from "../../domain/dates.js";
import type { BankLine } from "../../records/company.js";
import type { CustomerPayment } from "../../records/receivables.js";
import { type Books, OPERATING } from "./books.js";
import type { Desk } from "./desk.js";

const LINES = {
  cleared: ["DEPOSIT"],
  returned: ["DEPOSIT", "RETURNED ITEM"],
  clearedLater: ["DEPOSIT", "RETURNED ITEM", "REDEPOSIT"],
};
export type Fate = keyof typeof LINES;

export function putOnStatement(books: Books, check: Omit<CustomerPayment, "id">, fate: Fate): void {
  for (const [days, what] of LINES[fate].entries()) {
    books.add("bankLines", {
      bankAccountId: OPERATING,
      date: addDays(check.date, days),
      description: `${what} ${check.reference}`,
      amount: what === "RETURNED ITEM" ? -check.amount : check.amount,
    });
  }
}

/** Reads the statement once, and gives a test for checks that came back and have not cleared since. */
export async function readStatement({ list }: Desk): Promise<(check: CustomerPayment) => boolean> {
  const lines = await list<BankLine>("list_bank_lines", { reconciled: false });
  return ({ reference }) =>
    (lines.findLast(({ description }) => description.endsWith(reference))?.amount ?? 0) < 0;
}
