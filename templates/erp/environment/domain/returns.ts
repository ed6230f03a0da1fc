import { sumMoney } from "@burn0/silo";
import type { CustomerReturn } from "../records/sales.js";
import type { State } from "../state.js";
import { atPricesOf } from "./lines.js";
import { all, find } from "./lookup.js";
import { less, percentOf, valueOf } from "./totals.js";

export function returnsAgainst(state: State, invoiceId: string): CustomerReturn[] {
  return all(state, "customerReturns", { invoiceId }).filter(({ status }) => status !== "rejected");
}

/** What the goods were invoiced for, with tax. The restocking fee comes off before tax. */
export function returnValue(state: State, request: CustomerReturn, withFee = false): number {
  const invoice = find(state, "customerInvoices", request.invoiceId);
  const goods = valueOf(atPricesOf(invoice, request.lines));
  const net = less(goods, withFee ? percentOf(goods, state.company.restockingFeePercent) : 0);
  return sumMoney([net, percentOf(net, invoice.taxPercent)]);
}
