/** Solves REFUND with three reads and three writes. */
export default async function sixCalls({ task, callTool }) {
  const call = async (name, input) => (await callTool(name, input)).output;
  const [orderId] = /ORD-\d+/.exec(task);
  const { customerId, lines } = await call("get_order", { orderId });
  const customer = await call("get_customer", { customerId });
  await call("get_product", { productId: lines[0].productId });
  await call("cancel_order", { orderId, reason: "The customer changed their mind." });
  const refund = await call("refund_order", { orderId });
  await call("add_note", { customerId, text: `Refunded ${orderId} as store credit.` });
  return { output: `${customer.name} was refunded ${refund.cents} cents.` };
}
