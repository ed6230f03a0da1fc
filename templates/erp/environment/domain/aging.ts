import { sumMoney } from "@burn0/silo";
import type { State } from "../state.js";
import { daysBetween } from "./dates.js";

const BUCKETS = { current: 0, days1To30: 30, days31To60: 60, days61To90: 90, over90: Infinity };

/** Balances by how far past due they are today. */
export function aged(
  state: State,
  invoices: { dueOn: string; balance: number }[],
): Record<string, number> {
  const bucketOf = (dueOn: string): string | undefined =>
    Object.entries(BUCKETS).find(([, most]) => daysBetween(dueOn, state.now) <= most)?.[0];
  const sums = Object.keys(BUCKETS).map(
    (name) => [name, balanceOf(invoices.filter(({ dueOn }) => bucketOf(dueOn) === name))] as const,
  );
  return { ...Object.fromEntries(sums), total: balanceOf(invoices) };
}

export function balanceOf(invoices: { balance: number }[]): number {
  return sumMoney(invoices.map(({ balance }) => balance));
}
