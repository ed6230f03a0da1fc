import { sumMoney } from "@burn0/silo";

export type ProfitLine = {
  id: string;
  label: string;
  /** In dollars. A loss is negative. */
  amount: number;
};

export type State = {
  profitLines: Record<string, ProfitLine>;
};

/** Derived on demand, so it can never disagree with the lines. */
export function totalProfit(state: State): number {
  return sumMoney(Object.values(state.profitLines).map((line) => line.amount));
}
