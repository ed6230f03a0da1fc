// This stands for your production agent, and knows nothing of Silo. It follows fixed rules where
// yours would ask a model, so that it runs without a key.
import { shopClient } from "./client.js";

const toolsFor = (request) => ({
  lookUpOrder: (id) => request("GET", `/orders/${id}`),
  async refundOrder({ id, total }, reason) {
    await request("POST", "/refunds", { order_id: id, amount: total, reason });
    await request("PATCH", `/orders/${id}`, { status: "refunded" });
  },
});

export async function handleTicket(ticket, api) {
  const tools = toolsFor(shopClient(api));
  const [id] = /ord_\d+/.exec(ticket) ?? [];
  if (!id) return "Which order is this about?";
  const order = await tools.lookUpOrder(id);
  if (order.status === "refunded") return `${id} has been refunded already.`;
  await tools.refundOrder(order, ticket);
  return `I have refunded $${order.total.toFixed(2)}.`;
}
