import type { Application, Funds } from "../records/documents.js";
import type { State } from "../state.js";
import { amountOf, less, requireAtMost } from "./totals.js";
import { update } from "./writes.js";

export const unappliedOf = (funds: Funds): number =>
  less(funds.amount, amountOf(funds.applications));

export type Unapplied<Row> = Row & { unapplied: number };

export function showFunds<Row extends Funds & { status?: string }>(funds: Row): Unapplied<Row> {
  return { ...funds, unapplied: funds.status === "reversed" ? 0 : unappliedOf(funds) };
}

export function appliedTo(sources: Funds[], invoiceId: string): number {
  return amountOf(
    sources.flatMap(({ applications }) =>
      applications.filter((part) => part.invoiceId === invoiceId),
    ),
  );
}

/** Sets part of a payment or credit against an invoice that has `balance` left to pay. */
export function applyFunds(
  state: State,
  funds: Funds,
  application: Application,
  balance: number,
): void {
  requireAtMost(application.amount, unappliedOf(funds), `what is unapplied on ${funds.id}`);
  requireAtMost(application.amount, balance, `the balance of ${application.invoiceId}`);
  update(state, funds, { applications: [...funds.applications, application] });
}
