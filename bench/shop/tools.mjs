import { defineTool, getById, object, string, toolError } from "@burn0/silo";
import { scanLog, scanOrders } from "./workloads.mjs";

const orderId = string("For example ORD-000001");
const customerId = string("For example CUS-000001");

const tool = (name, description, fields, run) =>
  defineTool({ name, description, inputSchema: object(fields), run });

function log(state, action, subject, cents) {
  const id = `LOG-${String(state.auditLog.length + 1).padStart(6, "0")}`;
  state.auditLog.push({ id, at: state.now, action, subject, cents });
}

function cancelOrder(state, input) {
  const order = getById(state.orders, input.orderId, "order");
  if (order.status !== "paid") throw toolError("invalid_state", `It is ${order.status}.`);
  order.status = "cancelled";
  order.history.push({ at: state.now, event: "cancelled", note: input.reason });
  for (const line of order.lines) state.products[line.productId].stock.onHand += line.quantity;
  return order;
}

function refundOrder(state, input) {
  const order = getById(state.orders, input.orderId, "order");
  if (order.status !== "cancelled") throw toolError("invalid_state", "Cancel the order first.");
  const id = `REF-${Object.keys(state.refunds).length + 1}`;
  state.refunds[id] = { id, orderId: order.id, cents: order.totalCents, at: state.now };
  state.customers[order.customerId].creditCents += order.totalCents;
  log(state, "refund", order.id, order.totalCents);
  return state.refunds[id];
}

function addNote(state, input) {
  const customer = getById(state.customers, input.customerId, "customer");
  customer.notes.push({ at: state.now, text: input.text });
  return customer;
}

export const tools = [
  tool("get_order", "Read an order.", { orderId }, (state, input) =>
    getById(state.orders, input.orderId, "order"),
  ),
  tool("get_customer", "Read a customer.", { customerId }, (state, input) =>
    getById(state.customers, input.customerId, "customer"),
  ),
  tool("get_product", "Read a product.", { productId: string("Its id") }, (state, input) =>
    getById(state.products, input.productId, "product"),
  ),
  tool("cancel_order", "Cancel and restock.", { orderId, reason: string("Why") }, cancelOrder),
  tool("refund_order", "Refund as store credit.", { orderId }, refundOrder),
  tool("add_note", "Add a note to a customer.", { customerId, text: string("The note") }, addNote),
  tool("scan_orders", "Total the paid orders that go to Germany.", {}, scanOrders),
  tool("scan_log", "Total the refunds in the audit log.", {}, scanLog),
];
