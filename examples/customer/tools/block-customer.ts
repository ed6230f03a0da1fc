import { defineTool, getById, object, string, toolError } from "@burn0/silo";
import { isBlocked, type State } from "../state.js";

export const blockCustomer = defineTool({
  name: "block_customer",
  description: "Stop a customer from ordering. Refused when they are already blocked.",
  inputSchema: object(
    { customerId: string("The customer's id, which starts with CUS-") },
    { reason: string("Why the customer is blocked") },
  ),
  run(state: State, { customerId, reason }) {
    const customer = getById(state.customers, customerId, "customer");
    if (isBlocked(customer)) {
      throw toolError("invalid_state", `${customer.name} is already blocked.`);
    }
    customer.status = "blocked";
    customer.statusReason = reason ?? null;
    return customer;
  },
});
