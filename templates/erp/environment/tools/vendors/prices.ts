import { object } from "@burn0/silo";
import { all } from "../../domain/lookup.js";
import { remove, upsert } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

export const listVendorPrices = listTool({
  name: "list_vendor_prices",
  description: "List vendors' prices. An item may have several, each from a minimum quantity.",
  rows: (state) => all(state, "vendorPrices"),
  filters: { vendorId: idOf("vendors"), itemId: idOf("items") },
});

export const setVendorPrice = writeTool({
  name: "set_vendor_price",
  description:
    "Set a vendor's price for an item from a minimum quantity. Existing orders keep theirs.",
  inputSchema: object(
    { vendorId: idOf("vendors"), itemId: idOf("items"), unitPrice: field.unitPrice },
    { minimumQuantity: field.whole("The least that earns this price; 1 unless given", 1) },
  ),
  run(state, { unitPrice, minimumQuantity = 1, ...pair }) {
    const key = { ...pair, minimumQuantity };
    return upsert(state, "vendorPrices", key, { ...key, unitPrice });
  },
});

export const removeVendorPrice = writeTool({
  name: "remove_vendor_price",
  description: "Take a price off a vendor's price list.",
  inputSchema: object({ vendorPriceId: idOf("vendorPrices") }),
  run: (state, { vendorPriceId }) => remove(state, "vendorPrices", vendorPriceId),
});
