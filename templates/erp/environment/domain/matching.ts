// The three-way match: an invoice against its order's prices and its receipts' quantities.

import { toCents, toolError } from "@burn0/silo";
import type { Company } from "../records/company.js";
import type { HoldCode, VendorInvoice } from "../records/payables.js";
import type { State } from "../state.js";
import { lineFor, quantityIn } from "./lines.js";
import { find } from "./lookup.js";
import { approvedInvoicesOn, receivedOn } from "./purchasing.js";
import { less, usd } from "./totals.js";

export type MatchLine = {
  itemId: string;
  invoicePrice: number;
  orderPrice: number;
  invoiceQuantity: number;
  received: number;
  billedElsewhere: number;
};
export type Match = { lines: MatchLine[]; invoiceFreight: number; unbilledOrderFreight: number };

export function matchOf(state: State, invoice: VendorInvoice): Match {
  if (!invoice.purchaseOrderId)
    throw toolError("invalid_state", `${invoice.id} is for services, and has no order to match.`);
  const order = find(state, "purchaseOrders", invoice.purchaseOrderId);
  const others = approvedInvoicesOn(state, order).filter(({ id }) => id !== invoice.id);
  return {
    lines: invoice.lines.map(({ itemId, quantity, unitPrice }) => ({
      itemId,
      invoicePrice: unitPrice,
      orderPrice: lineFor(order, itemId).unitPrice,
      invoiceQuantity: quantity,
      received: receivedOn(state, order, itemId),
      billedElsewhere: quantityIn(others, itemId),
    })),
    invoiceFreight: invoice.freight,
    unbilledOrderFreight: less(order.freight, ...others.map((other) => other.freight)),
  };
}

/** The first thing that stops an invoice from matching. Quantity comes before price. */
export function varianceIn(
  match: Match,
  { priceTolerancePercent }: Company,
): { code: HoldCode; message: string } | undefined {
  const short = match.lines.find(
    (line) => line.invoiceQuantity > line.received - line.billedElsewhere,
  );
  if (short) {
    const unbilled = short.received - short.billedElsewhere;
    return {
      code: "quantity_variance",
      message: `It bills ${short.invoiceQuantity} of ${short.itemId}, but ${unbilled} are received and unbilled.`,
    };
  }
  const dear = match.lines.find(
    (line) =>
      toCents(line.invoicePrice) * 100 > toCents(line.orderPrice) * (100 + priceTolerancePercent),
  );
  if (dear) {
    return {
      code: "price_variance",
      message: `${dear.itemId} at ${usd(dear.invoicePrice)} is more than ${priceTolerancePercent}% above the order's ${usd(dear.orderPrice)}.`,
    };
  }
  if (match.invoiceFreight <= match.unbilledOrderFreight) return undefined;
  return {
    code: "price_variance",
    message: `Its freight is more than the ${usd(match.unbilledOrderFreight)} that the order allows.`,
  };
}

/** An invoice for services has no order, and so no variance. */
export function varianceOf(state: State, invoice: VendorInvoice): ReturnType<typeof varianceIn> {
  return invoice.purchaseOrderId ? varianceIn(matchOf(state, invoice), state.company) : undefined;
}
