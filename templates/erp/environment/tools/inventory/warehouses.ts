import { boolean, object, toolError } from "@burn0/silo";
import { requireTraded } from "../../domain/lines.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { insert, update, upsert } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { writeTool } from "../../toolkit/write-tool.js";

const details = {
  name: field.text("The warehouse's name"),
  sellable: boolean("Whether its stock may be reserved for customers"),
  shippingRank: field.whole("Its place in the order of shipping; 1 is first", 1),
};

export const listWarehouses = listTool({
  name: "list_warehouses",
  description: "List warehouses, with their shipping rank and whether their stock can be sold.",
  rows: (state) => all(state, "warehouses"),
  filters: { sellable: details.sellable },
});

export const createWarehouse = writeTool({
  name: "create_warehouse",
  description: "Add a warehouse. Refused if the name is taken.",
  inputSchema: object(details),
  run(state, input) {
    requireUnique(all(state, "warehouses"), "name", input.name);
    return insert(state, "warehouses", input);
  },
});

export const updateWarehouse = writeTool({
  name: "update_warehouse",
  description: "Change a warehouse. It must stay sellable while it holds reservations.",
  inputSchema: object({ warehouseId: idOf("warehouses") }, details),
  run(state, { warehouseId, ...fields }) {
    requireUnique(all(state, "warehouses"), "name", fields.name, warehouseId);
    if (fields.sellable === false && all(state, "reservations", { warehouseId }).length > 0)
      throw toolError("invalid_state", `${warehouseId} holds reservations. Release them first.`);
    return update(state, find(state, "warehouses", warehouseId), fields);
  },
});

export const listReorderRules = listTool({
  name: "list_reorder_rules",
  description: "List the levels at which each warehouse restocks an item, and up to which.",
  rows: (state) => all(state, "reorderRules"),
  filters: { itemId: idOf("items"), warehouseId: idOf("warehouses") },
});

export const setReorderRule = writeTool({
  name: "set_reorder_rule",
  description: "Set when a warehouse restocks an item. Nothing is ordered automatically.",
  inputSchema: object({
    itemId: idOf("items"),
    warehouseId: idOf("warehouses"),
    reorderPoint: field.whole("Restock at or below this level"),
    orderUpTo: field.whole("Restock up to this level", 1),
  }),
  run(state, input) {
    requireTraded(state, [input]);
    if (input.orderUpTo <= input.reorderPoint)
      throw toolError("invalid_input", "orderUpTo must be above reorderPoint.");
    return upsert(
      state,
      "reorderRules",
      { itemId: input.itemId, warehouseId: input.warehouseId },
      input,
    );
  },
});
