import { choice, object } from "@burn0/silo";
import { requireWithinLimit } from "../../domain/approvals.js";
import { all, find, requireUnique } from "../../domain/lookup.js";
import { onHand } from "../../domain/stock.js";
import { insert, update } from "../../domain/writes.js";
import { field, idOf } from "../../toolkit/fields.js";
import { listTool } from "../../toolkit/list-tool.js";
import { getTool } from "../../toolkit/read-tools.js";
import { writeTool } from "../../toolkit/write-tool.js";

const details = {
  name: field.text("The item's name"),
  category: field.text("Its product group"),
  packSize: field.whole("How many units come in a pack", 1),
  standardCost: field.dollars("What one unit costs us"),
  listPrice: field.dollars("What one unit sells for", 0),
};
const kind = choice(
  ["goods", "service"],
  "Goods are stocked and sold; services are only billed to us",
);

export const listItems = listTool({
  name: "list_items",
  description: "List the goods and services in the catalogue.",
  rows: (state) => all(state, "items"),
  filters: { kind, category: details.category, status: field.status("active", "discontinued") },
});

export const getItem = getTool({
  name: "get_item",
  description: "Show one item.",
  table: "items",
  key: "itemId",
});

export const createItem = writeTool({
  name: "create_item",
  description: "Add an item to the catalogue. Refused if the name is taken.",
  inputSchema: object({
    ...details,
    kind,
    unit: field.text("What it is counted in, such as each or foot"),
  }),
  run(state, input) {
    requireUnique(all(state, "items"), "name", input.name);
    return insert(state, "items", { ...input, status: "active" });
  },
});

export const updateItem = writeTool({
  name: "update_item",
  description:
    "Change an item's details. Existing documents keep their prices. A new cost revalues the stock, which must be within your approval limit.",
  inputSchema: object({ itemId: idOf("items") }, details),
  run(state, { itemId, ...fields }) {
    requireUnique(all(state, "items"), "name", fields.name, itemId);
    const item = find(state, "items", itemId);
    const step = Math.abs((fields.standardCost ?? item.standardCost) - item.standardCost);
    const units = all(state, "warehouses").reduce(
      (sum, { id }) => sum + onHand(state, itemId, id),
      0,
    );
    requireWithinLimit(state, step * units);
    return update(state, item, fields);
  },
});

export const discontinueItem = writeTool({
  name: "discontinue_item",
  description:
    "Keep an item off new requisitions, quotes and orders. Existing ones can be completed.",
  inputSchema: object({ itemId: idOf("items") }),
  run: (state, { itemId }) =>
    update(state, find(state, "items", itemId, "active"), { status: "discontinued" }),
});
