import { object, toolError } from "@burn0/silo";
import { requireNotPast } from "../../domain/dates.js";
import { all, find } from "../../domain/lookup.js";
import { usd } from "../../domain/totals.js";
import { remove, upsert } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listCustomerPrices = listTool({
  name: "list_customer_prices",
  description: "List contract prices, which replace the list price until they expire.",
  rows: (state) => all(state, "customerPrices"),
  filters: { customerId: idOf("customers"), itemId: idOf("items") },
});

export const setCustomerPrice = writeTool({
  name: "set_customer_price",
  description: "Set a customer's contract price for an item. Refused below the item's cost.",
  inputSchema: object({
    customerId: idOf("customers"),
    itemId: idOf("items"),
    unitPrice: field.unitPrice,
    validUntil: field.date("The contract's last day"),
  }),
  run(state, input) {
    const { customerId, itemId } = input;
    const { standardCost } = find(state, "items", itemId);
    if (input.unitPrice < standardCost)
      throw toolError("not_allowed", `${itemId} costs us ${usd(standardCost)}.`);
    requireNotPast(state, input.validUntil);
    return upsert(state, "customerPrices", { customerId, itemId }, input);
  },
});

export const removeCustomerPrice = writeTool({
  name: "remove_customer_price",
  description: "End a contract price. Existing orders keep it.",
  inputSchema: object({ customerPriceId: idOf("customerPrices") }),
  run: (state, { customerPriceId }) => remove(state, "customerPrices", customerPriceId),
});
