import { object } from "@burn0/silo";
import { requireWithinLimit } from "../../domain/approvals.js";
import { find } from "../../domain/lookup.js";
import { update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const setCreditLimit = writeTool({
  name: "set_credit_limit",
  description:
    "Change a customer's credit limit. You cannot raise it above your own approval limit.",
  inputSchema: object({
    customerId: idOf("customers"),
    creditLimit: field.dollars("The new limit", 0),
  }),
  run(state, { customerId, creditLimit }) {
    const customer = find(state, "customers", customerId);
    if (creditLimit > customer.creditLimit) requireWithinLimit(state, creditLimit);
    return update(state, customer, { creditLimit });
  },
});

export const placeCreditHold = writeTool({
  name: "place_credit_hold",
  description: "Stop a customer's orders from being confirmed or shipped.",
  inputSchema: object({ customerId: idOf("customers"), reason: field.reason }),
  run: (state, { customerId, reason }) =>
    update(state, find(state, "customers", customerId, "active"), { status: "on_hold", reason }),
});

export const releaseCreditHold = writeTool({
  name: "release_credit_hold",
  description: "Let a held customer's orders be confirmed and shipped again.",
  inputSchema: object({ customerId: idOf("customers") }),
  run: (state, { customerId }) =>
    update(state, find(state, "customers", customerId, "on_hold"), {
      status: "active",
      reason: undefined,
    }),
});
