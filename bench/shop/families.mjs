import { defineFamily } from "@burn0/silo";
import { checkRefund } from "./verifiers.mjs";

/** REFUND, for any paid order, with its own amount and its own credit. */
const refunds = defineFamily({
  id: "REFUNDS",
  title: "Refund an order",
  difficulty: "easy",
  make(state, random) {
    const orderId = `ORD-${String(random.int(1, 2000)).padStart(6, "0")}`;
    const order = state.orders[orderId];
    order.status = "paid";
    order.totalCents = random.int(500, 90_000);
    state.customers[order.customerId].creditCents = random.int(0, 5000);
    return {
      instruction: `Cancel ${orderId}, refund it, and leave a note for the customer.`,
      params: { orderId },
    };
  },
  check: (final, initial, context) =>
    checkRefund(context.task.params.orderId, final, initial, context),
});

export const families = [refunds];
