// Timed both inside an episode and on plain objects, so this file imports nothing.

export function scanOrders(state) {
  const found = Object.values(state.orders).filter(
    (order) => order.status === "paid" && order.shipping.address.country === "DE",
  );
  return { count: found.length, cents: found.reduce((sum, order) => sum + order.totalCents, 0) };
}

export function scanLog(state) {
  const found = state.auditLog.filter((entry) => entry.action === "refund");
  return { count: found.length, cents: found.reduce((sum, entry) => sum + entry.cents, 0) };
}

export function differ(final, initial) {
  return JSON.stringify(final) !== JSON.stringify(initial);
}
