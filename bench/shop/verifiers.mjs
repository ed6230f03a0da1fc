import { check, defineVerifier, onlyChanged } from "@burn0/silo";
import { differ } from "./workloads.mjs";

export function checkRefund(orderId, final, initial, { agentOutput }) {
  const { customerId, totalCents, lines } = initial.orders[orderId];
  const [customer, before] = [final.customers[customerId], initial.customers[customerId]];
  const contained = onlyChanged(final, initial, {
    orders: { ids: [orderId], fields: ["status", "history"] },
    customers: { ids: [customerId], fields: ["creditCents", "notes"] },
    products: { ids: lines.map((line) => line.productId), fields: ["stock"] },
    refunds: { added: 1 },
    auditLog: { added: 1 },
  });
  return [
    check("The order is cancelled", final.orders[orderId].status === "cancelled"),
    check("The credit is right", customer.creditCents === before.creditCents + totalCents),
    check("A note names the order", customer.notes.at(-1).text.includes(orderId)),
    check("The reply gives the amount", agentOutput.includes(String(totalCents))),
    check("Nothing else changed", contained.passed, contained.detail),
  ];
}

const refunded = defineVerifier({
  id: "REFUNDED",
  taskId: "REFUND",
  name: "The order is cancelled and refunded",
  check: (final, initial, context) => checkRefund("ORD-001002", final, initial, context),
});

const compared = defineVerifier({
  id: "COMPARED",
  taskId: "COMPARE",
  name: "The worlds differ as text",
  check(final, initial) {
    const start = performance.now();
    const passed = differ(final, initial);
    return [check("The world changed", passed, String(performance.now() - start))];
  },
});

const scanned = defineVerifier({
  id: "SCANNED",
  taskId: "SCAN",
  name: "Every scan found something",
  check: (_final, _initial, { calls }) => [
    check("It scanned", calls.length > 0),
    ...calls.map(({ tool, output }) => check(`${tool} found records`, output.count > 0)),
  ],
});

export const verifiers = [refunded, compared, scanned];
